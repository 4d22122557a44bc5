// Easier systems to hand to a solver in place of the exact one. They have the same predicates. None is trusted: a
// model of theirs counts only if it satisfies the exact clauses.
#pragma once

#include "horn/forward/analysis.hpp"

namespace jhorn::horn {

/// Conjoins the facts to each atom in a body, and leaves out the clauses that they show to be void.
System strengthened(System system, const Model& facts);

/// Takes out the wrap-arounds that never happen.
System withoutIdleWraps(System system, const Inference& inference);

/// Makes each wrap-around a failure. If that is never derived, integers may as well be unbounded.
System withOverflowAsFailure(System system);

/// Lets a function that neither fails nor pushes be entered with any arguments, so that a solver can summarise it
/// without asking who calls it.
System withoutPureEntries(System system);

} // namespace jhorn::horn
