// Invariants for the numbers of lists and trees: how their keys are ordered, and how their sizes add up.
//
// Such clauses are full of minima and maxima, at each of which the general forward analysis splits its cases. This one
// splits at none, and keeps one conjunction for each predicate, or failing that a few. Like that one, it is not
// trusted.
#pragma once

#include "horn/forward/analysis.hpp"

namespace jhorn::horn {

/// Whether some predicate has the numbers of a list or tree among its columns.
bool measuresStructures(const System& system);

/// The result has no cases.
Inference analyseZones(System& system);

} // namespace jhorn::horn
