#pragma once

#include "cli/shape/claims.hpp"
#include "cli/shape/findings.hpp"

namespace jhorn::cli {

/// Finds the store that a run owes its failure to. The program checks this one claim, and the run fails it.
Breakage explainFailure(ir::Program program, const Claim& claim, ir::Run run);

} // namespace jhorn::cli
