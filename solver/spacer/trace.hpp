#pragma once

#include "solver/spacer/spacer.hpp"

namespace jhorn::solver {

struct TakenStep {
    horn::StepId step;
    /// The input, if the step draws one.
    horn::Integer drawn = 0;
    /// What its clause concludes, if it is the last step there.
    const horn::Atom* head = nullptr;
};

/// The steps of the abstract run behind a derivation, in order, from the start to the failure.
using Trace = std::vector<TakenStep>;

/// Empty if the derivation does not fit the clauses. Of a very long run, calls are left out.
Trace traceOf(Smt& smt, const horn::System& system, const Derivation& derivation);

ir::Inputs inputsOf(const horn::System& system, const Trace& trace);

} // namespace jhorn::solver
