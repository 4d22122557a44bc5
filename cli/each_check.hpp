#pragma once

#include "cli/results.hpp"
#include "frontend/frontend.hpp"

namespace jhorn::cli {

/// Gives each check of a program with separate checks its own status. The verdict is that of the worst.
Verification verifyEach(const frontend::Compilation& compilation, const solver::Request& request);

} // namespace jhorn::cli
