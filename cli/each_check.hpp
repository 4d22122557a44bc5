#pragma once

#include "cli/results.hpp"
#include "frontend/frontend.hpp"

#include <functional>
#include <map>

namespace jhorn::cli {

/// Indices of checks.
using Group = std::vector<std::size_t>;
/// Makes the program in which just these checks are failures. Each shows its index last; see `checkIndexLabel`.
using Question = std::function<ir::Program(const Group&)>;

/// The result for each check of the group, by its index.
std::map<std::size_t, solver::Result> settle(const Question& question, const Group& all, solver::Request request);

/// Gives each check of a program with separate checks its own status. The verdict is that of the worst.
Verification verifyEach(const frontend::Compilation& compilation, const solver::Request& request);

} // namespace jhorn::cli
