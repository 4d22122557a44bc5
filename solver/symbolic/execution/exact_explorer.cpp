#include "solver/symbolic/execution/exact_explorer.hpp"

namespace jhorn::solver::symbolic {
namespace {

constexpr Effort effortOnPath = 300'000;

/// Before a state first yields. Merging waits longer, since the states at the loop's exits then go on without it.
constexpr std::uint64_t allowanceOfMerging = 32 * Rounds::symbolic;
constexpr std::uint64_t allowanceOfForking = 8 * Rounds::symbolic;

} // namespace

ExactExplorer::ExactExplorer(World& world, Style style, Deadline deadline)
    : Explorer(world, effortOnPath), findings(world, inputSupply.draws, deadline), style_(style) {}

void ExactExplorer::runUntil(std::clock_t time) {
    setTimeLimit(time);
    while (hasStates() && !timeIsUp(1)) {
        if (waiting.empty()) wait(std::move(postponed_.extract(postponed_.begin()).mapped()));
        runWaiting();
    }
}

void ExactExplorer::stop(const State& state, Stop stop) {
    findings.add(state.path, std::move(stop));
    if (findings.failing) setTimeLimit(0);
}

bool ExactExplorer::mayRepeat(State& state, std::uint64_t weightOfRounds) {
    hasRepeated = true;
    if (weightOfRounds <= (style_ == Style::Merging ? allowanceOfMerging : allowanceOfForking) << state.yields)
        return true;
    ++state.yields;
    longRunning = state.userPosition(world().program, state.frame.current().position);
    postpone(std::move(state));
    return false;
}

bool ExactExplorer::forked(State& state, State* other) {
    if (style_ == Style::Merging) return Explorer::forked(state, other);
    if (other != nullptr && isWorthFollowing(other->path)) {
        if (isWorthFollowing(state.path))
            postpone(std::move(*other));
        else
            state = std::move(*other);
    }
    return isWorthFollowing(state.path);
}

void ExactExplorer::postpone(State&& state) {
    const std::uint64_t turn = postponements_[&state.frame.current()]++;
    postponed_.emplace(turn, std::move(state));
}

} // namespace jhorn::solver::symbolic
