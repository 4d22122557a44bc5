#pragma once

#include "cli/results.hpp"
#include "cli/settlement.hpp"
#include "frontend/frontend.hpp"

namespace jhorn::cli {

/// Gives each check of a program with separate checks its own status. The verdict is that of the worst.
/// The options are those that it was compiled with.
Verification verifyEach(const frontend::Compilation& compilation, const frontend::Options& options,
                        const solver::Request& request);

/// The same once the program as a whole has been left unknown, starting from what was suspected then, and without
/// asking which checks are unreachable.
Verification verifyEachAfter(const solver::Result& whole, const frontend::Compilation& compilation,
                             const frontend::Options& options, const solver::Request& request);

/// The checks that those would list, with nothing known of them.
std::vector<CheckResult> unknownChecks(const frontend::Compilation& compilation, const std::string& reason);

} // namespace jhorn::cli
