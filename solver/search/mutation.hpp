// Blind changes to the inputs of a run.
#pragma once

#include "solver/search/runner.hpp"

namespace jhorn::solver {

/// Changes a few values, or moves a few about.
ir::Inputs mutated(ir::Inputs inputs, Picker& picker);

/// Runs on inputs that are all made up.
void runFresh(Runner& runner);
/// Runs on a changed sample of the corpus.
void runMutant(Runner& runner);
/// Runs on a sample in which a stretch of inputs, or of a text, is repeated many times, as often as a constant of the
/// program says. That drives a loop such as `while (nondetBoolean())` through thousands of like rounds.
void runPumped(Runner& runner);

} // namespace jhorn::solver
