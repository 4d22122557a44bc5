#pragma once

#include "horn/forward/state.hpp"

namespace jhorn::horn {

/// A convex set of tuples: a range for each column, ranges of differences of columns, and linear equalities.
/// In its linear expressions, variable `i` is column `i`. Booleans have only their range.
class Summary {
public:
    struct Difference {
        Term left; ///< Greater than `right`.
        Term right;
        Interval range;
    };

    /// Where a column's bounds may come to rest.
    struct Stops {
        std::span<const Integer> thresholds; ///< Sorted.
        Interval limits;
    };

    /// What the state says of the variables; nothing if that shows it to be contradictory.
    static std::optional<Summary> of(const Terms& terms, const State& state, std::span<const Term> variables);

    [[nodiscard]] const std::vector<Interval>& ranges() const { return ranges_; }
    [[nodiscard]] const std::vector<Difference>& differences() const { return differences_; }

    [[nodiscard]] bool includes(const Summary& other) const;
    [[nodiscard]] Summary joined(const Summary& other) const;
    /// Moves each bound that differs from the earlier summary's outwards: to the next threshold, or else to the limit.
    void widenFrom(const Summary& earlier, std::span<const Stops> columns, int nearby, bool useThresholds);

    /// Assumes it of the variables. False if the state is then contradictory.
    [[nodiscard]] bool applyTo(State& state, std::span<const Term> variables) const;
    /// As formulas, without the bounds that the limits imply.
    [[nodiscard]] std::vector<Term> conjuncts(Terms& terms, std::span<const Term> variables,
                                              std::span<const Interval> limits) const;
    /// The same set, with none of the differences that two others imply. It is good only for `conjuncts`.
    [[nodiscard]] Summary thinned() const;

private:
    [[nodiscard]] Interval differenceOf(Term left, Term right) const;
    [[nodiscard]] Equalities equalitiesWithin(const std::vector<Interval>& wider) const;
    template <class RangeOf>
    void findDifferences(const RangeOf& rangeOf);
    void keepEqualities(const Equalities& equalities);

    std::vector<Interval> ranges_;
    std::vector<bool> isNumber_;
    /// Sorted. Only those that the ranges do not imply.
    std::vector<Difference> differences_;
    /// Among columns that are not constant.
    Equalities equalities_;
};

} // namespace jhorn::horn
