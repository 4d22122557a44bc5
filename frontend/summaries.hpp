// Programs in which collections are summaries: a size, and what holds of all elements.
//
// The collection models keep their elements in three classes, each of which has a summary under jdk/for-proofs. A
// summary guesses what it has not kept, and one of its guesses is always what the exact class would answer. So the
// summarised program has every run of the exact one, and a proof of it holds for both.
#pragma once

#include "frontend/frontend.hpp"

namespace jhorn::frontend {

bool usesSummarisedClasses(const ir::Program& program);

/// Whether the summarised program would differ from this exact one: by its collections, or by a client that keeps to
/// one object (see harness/one_object.hpp).
bool isWorthSummarising(const Compilation& exact);

/// Compiles the same sources again. The guesses are Havocs, so it draws no inputs for them and cannot be run.
/// Its files begin with those of the exact program, so positions mean the same in both.
Compilation compileSummarised(Options options, const ir::Program& exact);

} // namespace jhorn::frontend
