// The policy that keeps false reports few: which conditions can hold for all that the analysis knows, yet are likely to
// be ruled out by something that it does not know. None of this changes what a contract promises.
#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

namespace jhorn::heapmodel::contracts {

/// Unknown code may answer anything, but not anything twice, nor anything about an object that this method filled.
bool isWildGuess(const Terms& terms, const State& state, TermId atom);

/// Whether a condition of the callee's contract, which the caller cannot decide, is too remote to blame the caller for.
bool isFarFetched(const Analysis& analysis, ir::FunctionId callee, Literal condition, Fact::Role roleInCallee);

} // namespace jhorn::heapmodel::contracts
