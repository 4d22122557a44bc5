#pragma once

#include "cli/diagnostics.hpp"
#include "ir/interpreter/run.hpp"

namespace jhorn::cli {

/// Makes a run of this program again, and tells it line by line as a debugger would. Of a long run it tells the start
/// and the end, in about a thousand steps at most.
Trace traceOf(ir::Program program, const ir::Run& run);

} // namespace jhorn::cli
