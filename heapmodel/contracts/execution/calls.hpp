#pragma once

#include "heapmodel/contracts/execution/substitution.hpp"

namespace jhorn::heapmodel::contracts {

/// One way in which a call can end.
struct Continuation {
    State state;
    bool throws = false;
    TermId value = ir::none; ///< The result or the exception.
};

using Continuations = std::vector<Continuation>;

/// Takes a call by what is known of the callee, never by its body. May throw Split.
Continuations takeCall(Analysis& analysis, const State& state, const CallSite& call);

} // namespace jhorn::heapmodel::contracts
