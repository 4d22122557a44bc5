// Inputs often reach a comparison unchanged. Where one operand can be found among the inputs, putting the other
// operand in its place flips the comparison in one try, however unlikely that value is by chance.
#pragma once

#include "ir/interpreter/inputs.hpp"
#include "solver/search/feedback.hpp"
#include "solver/search/random.hpp"

namespace jhorn::solver {

/// Variants of a run's inputs that may flip a comparison of that run. If there are many, a random few.
std::vector<ir::Inputs> substitutions(const ir::Inputs& inputs, const Sighting& sighting, Random& random);

} // namespace jhorn::solver
