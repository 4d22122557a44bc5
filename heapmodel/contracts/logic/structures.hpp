// Lists and trees. A path that follows links, such as `head.next.next`, generalises to a Node: some object of the
// structure that its root, `head`, reached over those links on entry.
#pragma once

#include "heapmodel/contracts/logic/terms.hpp"

namespace jhorn::heapmodel::contracts {

/// Longer terms are generalised, so a loop or a recursion can only make so many.
inline constexpr unsigned longestPath = 8;
inline constexpr unsigned largestTerm = 20;

struct Chain {
    TermId root;
    std::vector<Slot> links; ///< Sorted.
    /// How many links it follows; at least two if it goes through a Node.
    unsigned steps = 0;

    void include(const std::vector<Slot>& more);
};

Chain chainOf(const Terms& terms, TermId reference);
TermId nodeOf(Terms& terms, const Chain& chain, bool nonNull, Serial serial);

/// The reference itself if it is short and exact, or else an anonymous term that covers it and its like.
TermId generalised(Terms& terms, TermId reference);
/// The place `object.slot`, at any index, of the generalised object.
TermId generalisedPlace(Terms& terms, TermId object, Slot slot);

/// An anonymous term that stands for both, and is as narrow as one can be.
TermId coverOf(Terms& terms, TermId first, TermId second, bool nonNull);

/// Whether `general`, which may be anonymous, stands for `special` among others.
bool covers(const Terms& terms, TermId general, TermId special);
/// Whether both say that a reference is not null, and the first's covers the second's and more.
bool standsFor(const Terms& terms, Literal general, Literal special);
/// Whether the path to `reference` goes through `start`, or may if that is a Node.
bool leadsThrough(const Terms& terms, TermId reference, TermId start);

} // namespace jhorn::heapmodel::contracts
