// Changing a run's inputs so that one of its comparisons comes out the other way.
//
// The gap between the operands measures how far off a run is. Three kinds of move try to close it, cheapest first:
// substituting one operand for the other, a line search along each number in the inputs, and blind mutations that are
// kept unless they widen it.
#pragma once

#include "solver/search/runner.hpp"

namespace jhorn::solver {

/// Works at a comparison that has only ever come out one way.
void steerToOpenGoal(Runner& runner);
/// Flips any comparison in some run of the corpus: a bug may need outcomes together that were only seen apart.
void steerOffSample(Runner& runner);

} // namespace jhorn::solver
