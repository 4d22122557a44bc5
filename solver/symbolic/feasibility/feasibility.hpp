#pragma once

#include "solver/symbolic/feasibility/bit_solver.hpp"

namespace jhorn::solver::symbolic {

/// Decides whether a path has a run, with as little solving as it can.
class Feasibility {
public:
    Feasibility(Terms& terms, Sequences& sequences, Knowledge& knowledge)
        : evaluator(terms), terms_(terms), sequences_(sequences), knowledge_(knowledge), solver_(terms) {}

    /// Hands the parent's model on if it fits. That costs next to nothing, and settles one side of every fork.
    void inherit(Path* path);
    /// Sets the path's status, and its model if it has a run. An Undecided path may be checked again.
    Status check(Path* path, Effort effort);

    /// Tries to show that the path's last condition is impossible, from the conditions after `since` and the small ones
    /// before. A model meets only those of them that bear on it.
    Solution refute(const Path* path, const Path* since, Effort effort);

    /// The value is the length of an array, which the interpreter must be able to allocate.
    void keepSmall(Value size) { sizes_.insert(size.term); }

    [[nodiscard]] std::uint64_t solverChecks() const { return solver_.checks(); }

    Evaluator evaluator;

private:
    struct Attempt {
        Solution solution;
        std::optional<Effort> effort;
    };

    std::vector<std::vector<Value>> groupsAround(std::span<const Value> conditions, std::span<const Value> failing);
    Solution solve(std::vector<Value> conditions, const Model& start, Effort effort);
    Solution solveAnew(std::vector<Value> conditions, const Model& start, Effort effort);

    Terms& terms_;
    Sequences& sequences_;
    Knowledge& knowledge_;
    BitSolver solver_;
    std::unordered_set<TermId> sizes_;
    std::map<std::vector<Value>, Attempt> attempts_;
    /// By term, for the terms of the path at hand: a forest whose trees are the terms that depend on each other.
    std::vector<TermId> links_;
};

} // namespace jhorn::solver::symbolic
