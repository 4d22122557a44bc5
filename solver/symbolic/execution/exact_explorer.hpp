#pragma once

#include "solver/symbolic/execution/findings.hpp"

namespace jhorn::solver::symbolic {

enum class Style : std::uint8_t {
    /// Takes both sides of a branch unasked and merges them where they meet. Thousands of branches make one formula.
    Merging,
    /// Follows each feasible path on its own, where values stay concrete and formulas small.
    Forking,
};

/// Follows exactly the runs that the program has, in an order that starves none.
class ExactExplorer final : public Explorer {
public:
    ExactExplorer(World& world, Style style, Deadline deadline);

    /// Goes on until a failure is found, nothing is left, or the process has used this much processor time.
    void runUntil(std::clock_t time);
    [[nodiscard]] bool hasStates() const { return !waiting.empty() || !postponed_.empty(); }

    Findings findings;
    /// The user's loop or recursion that it last had to leave for later.
    std::optional<ir::Position> longRunning;
    /// Whether any loop or recursion has gone round.
    bool hasRepeated = false;

private:
    void stop(const State& state, Stop stop) override;
    bool mayRepeat(State& state, std::uint64_t weightOfRounds) override;
    bool forked(State& state, State* other) override;
    void postpone(State&& state);

    Style style_;
    /// States that merge with no other, by how many were postponed at the same block before. So new code comes first,
    /// and every state's turn comes.
    std::multimap<std::uint64_t, State> postponed_;
    std::unordered_map<const ir::Block*, std::uint64_t> postponements_;
};

} // namespace jhorn::solver::symbolic
