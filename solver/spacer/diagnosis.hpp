// Where a derivation that does not replay parts from the real run, and what it did not know there.
#pragma once

#include "solver/spacer/trace.hpp"

namespace jhorn::solver {

struct Diagnosis {
    /// The check that the trace fails.
    ir::Position check;
    /// Names the check and the first of the losses.
    std::string reason;
    /// All on the trace, each place once: first those that led it off the real run, the latest first.
    std::vector<Loss> losses;
};

/// The programs that the clauses stand between. They may number their files differently.
struct Programs {
    const ir::Program& abstracted;
    const ir::Program& exact;

    /// A position of the abstracted program as one of the exact; nowhere unless it is in the user's code.
    [[nodiscard]] ir::Position placeOf(ir::Position position) const;
};

/// Runs the exact program on the trace's inputs, beside the trace.
Diagnosis diagnose(const horn::System& system, const Trace& trace, const Programs& programs, Deadline deadline);

} // namespace jhorn::solver
