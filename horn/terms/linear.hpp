#pragma once

#include "horn/terms/interval.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace jhorn::horn {

/// An index into a table of Terms.
using Term = std::uint32_t;

struct Summand {
    Term variable;
    Integer coefficient;

    bool operator==(const Summand&) const = default;
};

/// A constant plus multiples of integer variables.
struct Linear {
    std::vector<Summand> summands; ///< By rising variable; no coefficient is zero.
    Integer constant = 0;

    Linear() = default;
    /// Implicit, so that a number can stand wherever an expression is needed.
    Linear(Integer value) : constant(value) {}
    static Linear of(Term variable);

    [[nodiscard]] bool isConstant() const { return summands.empty(); }
    /// The variable, if that is all there is to it.
    [[nodiscard]] std::optional<Term> asVariable() const;
    [[nodiscard]] Integer coefficientOf(Term variable) const;
    /// The greatest common divisor of the coefficients; zero for a constant.
    [[nodiscard]] Integer commonFactor() const;
    [[nodiscard]] Integer largestCoefficient() const;
    /// Divides the coefficients by a common factor of theirs, and leaves the constant alone.
    void divideCoefficients(Integer factor);
    /// With `variables[i]` in place of variable `i`.
    [[nodiscard]] Linear over(std::span<const Term> variables) const;

    bool operator==(const Linear&) const = default;
};

Integer greatestCommonDivisor(Integer a, Integer b);

/// `a * timesA + b * timesB`, unless a number in it would be too large.
std::optional<Linear> combine(const Linear& a, Integer timesA, const Linear& b, Integer timesB);

// These throw std::overflow_error where `combine` gives nothing.
Linear operator+(const Linear& a, const Linear& b);
Linear operator-(const Linear& a, const Linear& b);
Linear operator-(const Linear& a);
Linear operator*(const Linear& a, Integer factor);

} // namespace jhorn::horn
