#pragma once

#include "horn/output/subjects.hpp"
#include "solver/spacer/smt.hpp"

namespace jhorn::solver {

/// For each subject, those of its guesses that follow from the model, without any that the others imply.
std::vector<Invariant> invariantsOf(Smt& smt, horn::Terms& terms, const std::vector<horn::Subject>& subjects);

} // namespace jhorn::solver
