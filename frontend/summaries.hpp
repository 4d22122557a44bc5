// Programs in which collections are summaries: a size, and what holds of all elements.
//
// The collection models keep their elements in three classes, each of which has a summary under jdk/for-proofs. A
// summary guesses what it has not kept, and one of its guesses is always what the exact class would answer. So the
// summarised program has every run of the exact one, and a proof of it holds for both.
#pragma once

#include "frontend/frontend.hpp"

namespace jhorn::frontend {

/// Whether the summarised program would differ from this exact one.
bool usesSummarisedClasses(const ir::Program& program);

/// Compiles the same sources again. The guesses are Havocs, so it draws no inputs for them and cannot be run.
/// Its files begin with those of the exact program, so positions mean the same in both.
Compilation compileSummarised(Options options, const ir::Program& exact);

} // namespace jhorn::frontend
