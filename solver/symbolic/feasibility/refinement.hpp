#pragma once

#include "solver/symbolic/feasibility/bit_solver.hpp"

namespace jhorn::solver::symbolic {

/// Asks the bit-level solver, and adds lemmas until its guess is a real model or it has none.
/// `sizes` are the terms that a model should keep small, besides the lengths of texts.
Solution solveByRefinement(const Query& query, Sequences& sequences, BitSolver& solver,
                           const std::unordered_set<TermId>& sizes);

} // namespace jhorn::solver::symbolic
