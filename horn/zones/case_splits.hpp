// Where one conjunction for each predicate proves too little, it mostly lacks one of a few distinctions.
#pragma once

#include "horn/forward/thresholds.hpp"

namespace jhorn::horn {

/// Formulas over the predicate's parameters that are worth keeping cases apart by, the most promising first.
/// `entry` is that of its function, if it has one.
std::vector<Term> caseSplitsOf(System& system, PredicateId id, PredicateId entry, const Thresholds& thresholds);

} // namespace jhorn::horn
