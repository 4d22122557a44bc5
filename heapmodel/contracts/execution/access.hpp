// Reading and writing places whose object is not null. Either may throw Split.
#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

namespace jhorn::heapmodel::contracts {

TermId read(Analysis& analysis, State& state, const Place& place);
void write(Analysis& analysis, State& state, const Place& place, TermId value);

/// A vague value in place of one that has grown too large.
TermId limited(Terms& terms, State& state, TermId value);

} // namespace jhorn::heapmodel::contracts
