#pragma once

#include "horn/terms/linear.hpp"

namespace jhorn::horn {

/// Bounds on the differences of variables, closed under transitivity: a difference-bound matrix.
class Differences {
public:
    /// Of `left - right`.
    [[nodiscard]] Interval rangeOf(Term left, Term right) const;
    /// For each other variable that it is related to, the range of `variable - other`.
    [[nodiscard]] std::vector<std::pair<Term, Interval>> around(Term variable) const;
    [[nodiscard]] std::size_t size() const { return variables_.size(); }

    /// The range must overlap the known one.
    void add(Term left, Term right, const Interval& range);
    void forget(Term variable);

private:
    [[nodiscard]] std::size_t indexOf(Term variable) const;
    std::size_t include(Term variable);
    [[nodiscard]] Interval rangeAt(std::size_t left, std::size_t right) const;
    void addUpperBound(std::size_t left, std::size_t right, Integer bound);

    /// A forgotten variable leaves its slot for the next one.
    std::vector<Term> variables_;
    /// Upper bounds, in an order that lets the matrix grow at its end.
    std::vector<Integer> bounds_;
};

} // namespace jhorn::horn
