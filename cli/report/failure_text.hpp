#pragma once

#include "cli/diagnostics.hpp"
#include "frontend/frontend.hpp"
#include "ir/interpreter/run.hpp"

#include <string>

namespace jhorn::cli {

/// Such as `the assertion fails`.
std::string whatFails(const ir::Failure& failure);

/// What fails and where, the values there, the inputs or the client that lead to it, and the call stack.
std::string describeFailure(const frontend::Compilation& compilation, const ir::Run& run);

/// The last three of those.
std::string describeRun(const frontend::Compilation& compilation, const ir::Run& run);

/// The steps at which something happens.
std::string describeTrace(const Problem& problem);

/// `file:line:column`, which editors can follow; empty if it is nowhere.
std::string withColumn(const ir::Program& program, ir::Position position);

/// The source line at a position, shortened if need be; empty if it is nowhere.
std::string codeAt(const ir::Program& program, ir::Position position);

} // namespace jhorn::cli
