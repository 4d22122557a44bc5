// Making one state of several. A value that differs becomes a term that covers both, and a cell that only one state
// has becomes weak, so the result stands for every run that either did.
#pragma once

#include "heapmodel/contracts/heap/state.hpp"

namespace jhorn::heapmodel::contracts {

/// Grows one state. It only widens the terms that it made, and there are only so many ways to, so growing ends.
class Joiner {
public:
    explicit Joiner(Terms& terms) : terms_(terms), serial_(terms.newSerials()) {}

    /// Says whether `into` did not cover `other` already.
    bool join(State& into, const State& other);

private:
    TermId joinValues(const State& into, TermId value, const State& other, TermId otherValue);
    void joinCells(State& joined, const State& into, const State& other);

    Terms& terms_;
    Serial serial_;
    /// The values that the terms of this join replace.
    std::vector<TermId> lost_;
};

/// Turns the cells that `chosen` picks into weak ones.
void weakenCells(Terms& terms, State& state, const std::function<bool(const Cell&)>& chosen);

/// Merges the states that differ in one choice alone. That loses nothing.
void mergeTwins(Terms& terms, std::vector<State>& states);

/// Leaves at most `limit` states, of which at most one is doubtful. If there are more, the `shortest` stay exact,
/// and so do those that differ from them in what is null.
void reduce(Terms& terms, std::vector<State>& states, std::size_t limit, std::size_t shortest);

} // namespace jhorn::heapmodel::contracts
