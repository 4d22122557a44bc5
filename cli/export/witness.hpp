#pragma once

#include "frontend/frontend.hpp"
#include "ir/interpreter/run.hpp"

#include <string>

namespace jhorn::cli {

/// A failing run as an SV-COMP violation witness, in GraphML format 1.0: a chain with an edge for each value that
/// `Verifier` gave. Without a specification, it states the one that the run breaks.
std::string violationWitness(const frontend::Compilation& compilation, const ir::Run& run, std::string specification);

} // namespace jhorn::cli
