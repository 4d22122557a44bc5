#pragma once

#include "solver/symbolic/feasibility/query.hpp"

namespace jhorn::solver::symbolic {

/// Z3, for bit-vectors and floating point alone. An opaque term is a variable to it.
class BitSolver {
public:
    explicit BitSolver(Terms& terms);
    ~BitSolver();

    /// Starts a new problem, on which all checks together may spend this much.
    void reset(Effort effort, Detail detail, bool hasFloats);
    void add(Value condition);
    void confine(TermId opaque, const Interval& range);

    /// The wish counts for this check only.
    Status check(Value wish);
    /// After a check that said Feasible.
    Bits valueOf(TermId opaque);

    [[nodiscard]] std::uint64_t checks() const { return checks_; }

private:
    class Z3;

    Terms& terms_;
    /// Made by the first `reset`, since that takes milliseconds.
    std::unique_ptr<Z3> z3_;
    std::uint64_t checks_ = 0;
};

} // namespace jhorn::solver::symbolic
