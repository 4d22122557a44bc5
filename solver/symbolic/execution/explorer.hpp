#pragma once

#include "solver/symbolic/execution/findings.hpp"

#include <ctime>

namespace jhorn::solver::symbolic {

enum class Style : std::uint8_t {
    /// Takes both sides of a branch unasked and merges them where they meet. Thousands of branches make one formula.
    Merging,
    /// Follows each feasible path on its own, where values stay concrete and formulas small.
    Forking,
};

/// Follows all runs of a program. Every run is in exactly one state until it ends or can no longer fail.
class Explorer {
public:
    Explorer(World& world, Style style, Deadline deadline);

    /// Goes on until a failure is found, nothing is left, or the process has used this much processor time.
    void runUntil(std::clock_t time);

    [[nodiscard]] bool hasStates() const { return !waiting_.empty() || !postponed_.empty(); }
    /// The user's loop or recursion that it last had to leave for later.
    [[nodiscard]] std::optional<ir::Position> lastPostponed() const { return lastPostponed_; }

    Findings findings;
    std::uint64_t forks = 0;
    std::uint64_t merges = 0;

private:
    /// Deeper calls first, then by the outline.
    using Place = std::pair<std::int64_t, std::uint32_t>;

    static Place placeOf(const State& state);
    void wait(State&& state);
    void postpone(State&& state);
    State next();
    bool timeIsUp(unsigned cost);

    void advance(State state);
    bool startRound(State& state);
    bool isWorthFollowing(Path* path);
    bool runBlock(State& state);
    void pass(const Frame& from, std::span<const ir::Operand> arguments, Frame& to);
    bool follow(State& state, const ir::Edge& edge);
    bool branch(State& state, const ir::Branch& branch);
    bool take(State& state, Value condition, const ir::Edge& edge);
    bool call(State& state, const ir::Call& call);
    bool leave(State& state, std::span<const ir::Operand> values, bool throws);
    void report(const State& state, Stop stop);

    World& world_;
    Style style_;
    /// The states that may still merge with each other. All at one depth are in the same call.
    std::map<Place, State> waiting_;
    /// Those that will not, by how many were postponed at the same block before. So new code comes first, and every
    /// state's turn comes.
    std::multimap<std::uint64_t, State> postponed_;
    std::unordered_map<const ir::Block*, std::uint64_t> postponements_;
    std::optional<ir::Position> lastPostponed_;

    std::clock_t until_ = 0;
    unsigned sinceClock_ = 0;
    bool timeIsUp_ = false;
    std::vector<Value> passed_;
};

} // namespace jhorn::solver::symbolic
