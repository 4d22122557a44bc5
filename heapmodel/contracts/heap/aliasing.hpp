#pragma once

#include "heapmodel/contracts/heap/state.hpp"

namespace jhorn::heapmodel::contracts {

enum class Alias : std::uint8_t {
    Same,
    Distinct,
    Maybe,
    /// The state on entry decides it, so a contract can split on it or demand an answer.
    Undecided,
};

/// How a cell stands to a place whose object is not null.
Alias aliasOf(Terms& terms, const State& state, const Cell& cell, const Place& place);

/// Whether the place of the cell at this position surely holds its value now.
bool isSettled(Terms& terms, const State& state, std::size_t position);

} // namespace jhorn::heapmodel::contracts
