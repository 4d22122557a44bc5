// What there is to tell the user about a model: guesses at invariants over source names, for a solver to sift.
#pragma once

#include "horn/forward/analysis.hpp"

namespace jhorn::horn {

/// A class, loop or method. Inlining and heap models may have given it several predicates; it stands for their union.
struct Subject {
    std::string title;
    /// What the model says, over one variable for each source name, and ghosts.
    Term known;
    /// What goes without saying, such as the ranges of types.
    Term obvious;
    /// Short formulas over the source names that may follow from what is known, the most readable first.
    std::vector<Term> guesses;
    ir::Position position; ///< Of the loop or method.
};

/// `cases` are those of the forward analysis, and may be missing.
std::vector<Subject> subjectsOf(const System& system, const Model& model, const std::vector<Cases>& cases,
                                const ir::Program& program);

} // namespace jhorn::horn
