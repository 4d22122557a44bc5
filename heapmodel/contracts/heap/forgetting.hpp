// The ways in which a state gives up knowledge of objects.
#pragma once

#include "heapmodel/contracts/heap/state.hpp"

namespace jhorn::heapmodel::contracts {

/// Adds a reference to one of a state's sets, in a form of which there are only so many. Each member stands for the
/// paths that lead through it.
void addToSet(Terms& terms, std::vector<TermId>& set, TermId reference);
[[nodiscard]] bool hasEscaped(const Terms& terms, const State& state, TermId object);
/// Whether a place that no cell covers may have lost its value from entry all the same.
[[nodiscard]] bool mayHaveChanged(const Terms& terms, const State& state, const Place& place);

/// Only the latest few are kept.
void vouchFor(State& state, TermId reference);

/// Nothing that the value reaches needs closing any more.
void release(Terms& terms, State& state, TermId value);
/// From now on, a vague value may be anything that this one reaches.
void share(Terms& terms, State& state, TermId value);
/// Unknown code runs with these values, and with those that it got before.
void escape(Terms& terms, State& state, const std::vector<TermId>& values);

/// Keeps only that many cells, the newest. The objects of the others count as escaped.
void forgetOldCells(Terms& terms, State& state, std::size_t kept);

/// Adds a weak cell as the newest, or widens one that is there.
void writeWeakly(Terms& terms, State& state, const Place& place, TermId value, bool nonNull);

/// Drops the new objects that neither the values nor an object from entry reach. Returns the references that are left.
std::vector<TermId> collectGarbage(Terms& terms, State& state);

} // namespace jhorn::heapmodel::contracts
