// Reading and writing places whose object is not null. Either may throw Split.
#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

namespace jhorn::heapmodel::contracts {

TermId read(Analysis& analysis, State& state, const Place& place);
void write(Analysis& analysis, State& state, const Place& place, TermId value);

/// Joining states takes time in the square of their cells, so a state that has too many forgets some.
void boundCells(Analysis& analysis, State& state);

/// A vague value in place of one that has grown too large.
TermId limited(Terms& terms, State& state, TermId value);

} // namespace jhorn::heapmodel::contracts
