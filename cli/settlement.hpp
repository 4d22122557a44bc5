// Gives each of many checks its own result, with few runs of the portfolio.
#pragma once

#include "solver/portfolio/portfolio.hpp"

#include <functional>
#include <map>
#include <numeric>

namespace jhorn::cli {

/// Indices of checks.
using Group = std::vector<std::size_t>;
/// Makes the program in which just these checks are failures. Each shows its index last; see `checkIndexLabel`.
using Question = std::function<ir::Program(const Group&)>;

template <class Check>
Group allOf(const std::vector<Check>& checks) {
    Group group(checks.size());
    std::iota(group.begin(), group.end(), 0);
    return group;
}

/// Removes the index of the failed check from what the failure shows.
std::size_t takeCheckIndex(ir::Failure& failure);

struct Hints {
    /// By index, where the checks are. With these, a group is split along what an attempt suspects.
    std::vector<ir::Position> places;
    /// The result of all checks together, if they have been tried and left unknown.
    const solver::Result* whole = nullptr;
    /// If set, makes for each group what `solver::Request::summarised` does.
    Question summarised;
    /// Whether only the answers that come quickly are wanted.
    bool isHasty = false;
};

/// The result for each check of the group, by its index.
std::map<std::size_t, solver::Result> settle(const Question& question, const Group& all, solver::Request request,
                                             const Hints& hints = {});

} // namespace jhorn::cli
