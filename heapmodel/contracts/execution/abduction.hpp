// Solving `known * missing |- needed * frame` for one access. What is needed is a reference that is not null, and a
// cell that is separate from those written so far. If the state cannot show that, and the state on entry can make it
// so, then it is missing: it joins the requirements, guarded by the choices of this path, and is known from then on.
// The frame is every cell that the access does not touch.
#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

namespace jhorn::heapmodel::contracts {

/// Thrown before a step has changed anything, to have it taken once with the literal and once with its negation.
struct Split {
    Literal literal;
    Fact::Role role;
};

enum class Choice : std::uint8_t {
    Impossible,
    Forced, ///< The state implies it.
    Free,
};

/// Takes one side of a branch.
Choice choose(Analysis& analysis, State& state, Literal literal, Fact::Role role);

/// This path leads to a fault. If all callers of the method are known, they decide whether a run takes it.
void passOnHazard(Analysis& analysis, const State& state, const Reached& isReached);

/// Where the null comes from, if the method itself knows the reference to be null.
Trace originOfNull(Analysis& analysis, const State& state, TermId reference, bool countsCalleesTests = false);

struct Use {
    std::function<Trace()> trace;
    /// The callee's requirement in words; unset for an access.
    std::function<std::string()> requirement;
};

/// Returns false if the reference is null.
bool needNonNull(Analysis& analysis, State& state, TermId reference, const Use& use);
/// Throws Split if the two deserve a case in which they are the same: parameters do, and any that a null would pass
/// between.
void splitOnAliasing(Analysis& analysis, const State& state, TermId first, TermId second, bool passesNull);
/// Returns false if they are the same, or if no requirement can keep them apart. With a use, a null reaches it if they
/// are the same.
bool needSeparate(Analysis& analysis, State& state, TermId first, TermId second, const Use& use = {});

/// The requirement that covers this reference and its like in a structure; `none` if no finite one can meet it.
TermId generalisedNeed(Terms& terms, TermId reference);

} // namespace jhorn::heapmodel::contracts
