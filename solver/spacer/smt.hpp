// Plain SMT over the terms of the clauses.
#pragma once

#include "horn/clauses.hpp"
#include "solver/answer.hpp"

#include <memory>

namespace jhorn::solver {

class Z3Bridge;

class Smt {
public:
    /// Z3's older solver for arithmetic is up to three times as quick where nearly all atoms are differences.
    Smt(horn::Terms& terms, Deadline deadline, bool expectsDifferences = false);
    ~Smt();

    /// True only if the formula certainly has no solution.
    bool refutes(horn::Term formula);
    /// The values of the asked terms in some solution; 0 or 1 for a formula.
    std::optional<std::vector<horn::Integer>> solve(horn::Term formula, std::span<const horn::Term> asked);

    /// Whether the model certainly satisfies every clause. It may still allow a failure.
    bool satisfies(const horn::System& system, const horn::Model& model);
    /// Whether the model certainly satisfies every clause and allows no failure. Every SAFE verdict rests on this.
    bool proves(const horn::System& system, const horn::Model& model);

    /// Z3 starts when it is first needed.
    Z3Bridge& bridge();

private:
    struct Session;
    Session& session();

    horn::Terms& terms_;
    Deadline deadline_;
    bool expectsDifferences_;
    std::unique_ptr<Session> session_;
};

} // namespace jhorn::solver
