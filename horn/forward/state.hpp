#pragma once

#include "horn/forward/differences.hpp"
#include "horn/forward/equalities.hpp"
#include "horn/terms/terms.hpp"

namespace jhorn::horn {

/// What is known of a clause's variables along one way through it. A boolean counts as 0 or 1.
///
/// Equalities are solved for their latest variable, and all else speaks only of the variables that remain free: a
/// range for each, and ranges of their differences and of other sums.
class State {
public:
    /// False if the state is then contradictory, and of no further use.
    [[nodiscard]] bool assume(const Linear& expression, const Interval& range);
    [[nodiscard]] bool assumeNonZero(const Linear& expression);
    /// Looks again at what was assumed not to be zero: it may since have come to lie on one side of zero.
    [[nodiscard]] bool revisitNonZeros();
    [[nodiscard]] Interval rangeOf(const Linear& expression) const;

    // The same for `left - right`, but quicker.
    [[nodiscard]] bool assumeDifference(Term left, Term right, const Interval& range);
    [[nodiscard]] Interval differenceOf(Term left, Term right) const;

    /// The expression over free variables that are not constant.
    [[nodiscard]] std::optional<Scaled> normalise(const Linear& expression) const;
    /// A measure of what working with this state costs.
    [[nodiscard]] std::size_t size() const {
        return ranges_.size() / 4 + equalities_.rows().size() + differences_.size() + 16 * bounds_.size();
    }

    /// Whether it rests on something that its clause has not been given before.
    bool isNew = false;
    /// Through how many bounded sums a range is sought.
    int longestChain = 2;

private:
    struct Bound {
        Linear sum;
        Interval range;
    };

    /// A free variable plus a constant.
    struct Shifted {
        Term variable;
        Integer offset;
    };

    /// Only if no bounded sum has a say on it.
    [[nodiscard]] std::optional<Shifted> asShifted(Term variable) const;
    [[nodiscard]] Interval rangeOf(Term variable) const;
    [[nodiscard]] Interval byRanges(const Linear& sum) const;
    [[nodiscard]] Interval byDifferences(const Linear& sum) const;
    [[nodiscard]] Interval search(const Linear& sum, int depth) const;
    [[nodiscard]] bool narrow(Term variable, const Interval& range);
    [[nodiscard]] bool equate(const Linear& row);
    [[nodiscard]] bool bound(const Linear& sum, const Interval& range);
    std::vector<Bound> extractFactsWith(Term variable);
    [[nodiscard]] bool assumeAll(const std::vector<Bound>& facts);

    std::vector<std::pair<Term, Interval>> ranges_; ///< By rising variable.
    Equalities equalities_;
    Differences differences_;
    std::vector<Bound> bounds_;
    std::vector<Linear> nonZeros_; ///< The latest few.
};

/// Adds states that together cover the part of the given one where the formula holds.
void assume(const Terms& terms, State state, Term formula, std::vector<State>& results);

} // namespace jhorn::horn
