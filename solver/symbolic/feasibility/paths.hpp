#pragma once

#include "solver/symbolic/terms/evaluator.hpp"

namespace jhorn::solver::symbolic {

enum class Status : std::uint8_t { Unchecked, Feasible, Infeasible, Undecided };

/// A set of runs: those of the parent that meet one more condition.
struct Path {
    Path* parent = nullptr;
    Value condition = truth(true);
    std::uint32_t depth = 0;
    Status status = Status::Unchecked;
    /// If Feasible, the inputs of one of its runs.
    SharedModel model;
    /// If it came of merging, the paths that it unites. None of those is a union itself.
    std::vector<Path*> members;

    void setModel(SharedModel witness) {
        status = Status::Feasible;
        model = std::move(witness);
    }
};

/// Makes and owns paths. When all that forked from a path has merged again, the result is that very path, however
/// tangled the way was, so a branch leaves no trace in the conditions after it.
class Paths {
public:
    explicit Paths(Terms& terms);

    [[nodiscard]] Path* root() { return &paths_.front(); }
    Path* extend(Path* path, Value condition);

    struct Union {
        Path* path;
        Value inFirst; ///< Tells the runs of the first path from those of the second.
    };

    /// The two have no run in common.
    Union unite(Path* first, Path* second);

private:
    Value conditionBelow(const Path* ancestor, const Path* path);
    Path* unionOf(std::vector<Path*> members, std::span<Path* const> parts);
    Path* collapse(Path* first, Path* second);

    Terms& terms_;
    std::deque<Path> paths_;
};

} // namespace jhorn::solver::symbolic
