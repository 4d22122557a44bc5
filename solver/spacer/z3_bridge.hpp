#pragma once

#include "horn/terms/terms.hpp"
#include "solver/answer.hpp"

#include <z3++.h>

namespace jhorn::solver {

/// Carries terms into a Z3 context and back.
class Z3Bridge {
public:
    Z3Bridge(horn::Terms& terms, Deadline deadline) : terms(terms), deadline_(deadline) {}

    z3::expr toZ3(horn::Term term);
    z3::expr_vector toZ3(std::span<const horn::Term> list);
    /// `variables[i]` stands for the bound variable with de Bruijn index `i`.
    /// Throws z3::exception at anything beyond linear integer arithmetic.
    horn::Term fromZ3(const z3::expr& formula, std::span<const horn::Term> variables);
    /// Of a numeral, or of a boolean as 0 or 1.
    static horn::Integer valueOf(const z3::expr& constant);

    /// Parameters that hold the time limit.
    z3::params timeLimit();

    horn::Terms& terms;
    z3::context context;

private:
    z3::expr translate(horn::Term term);
    z3::expr numeral(horn::Integer value);
    z3::expr sumOf(const horn::Linear& linear);

    Deadline deadline_;
    std::unordered_map<horn::Term, z3::expr> translated_;
};

} // namespace jhorn::solver
