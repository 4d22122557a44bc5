// Sets of values that lie between two bounds, for every type alike.
#pragma once

#include "ir/values.hpp"

#include <algorithm>

namespace jhorn::solver::symbolic {

using ir::Bits;
using ir::Type;

/// A value's place in the order of its type. An integer is its own rank. Neighbouring floating-point values have
/// neighbouring ranks, with -0.0 at -1 and 0.0 at 0; NaN has none.
using Rank = std::int64_t;

Rank rankOf(Type type, Bits value);
Bits valueAt(Type type, Rank rank);

/// The default is empty.
struct Interval {
    Rank low = INT64_MAX;
    Rank high = INT64_MIN;
    bool nan = false;

    [[nodiscard]] bool hasNumbers() const { return low <= high; }
    [[nodiscard]] bool isEmpty() const { return !hasNumbers() && !nan; }
    [[nodiscard]] bool isPoint() const { return low == high && !nan; }
    [[nodiscard]] bool contains(Rank rank) const { return low <= rank && rank <= high; }
    bool operator==(const Interval&) const = default;
};

Interval wholeOf(Type type);
Interval pointOf(Type type, Bits value);

inline Interval meet(const Interval& a, const Interval& b) {
    const Interval both{std::max(a.low, b.low), std::min(a.high, b.high), a.nan && b.nan};
    return both.hasNumbers() ? both : Interval{.nan = both.nan};
}

inline bool isWithin(const Interval& inner, const Interval& outer) {
    return meet(inner, outer) == inner;
}

/// Comparisons cannot tell the two zeros apart, so a floating-point range that has one gets both.
inline Interval withBothZeros(const Interval& range) {
    return {range.low == 0 ? -1 : range.low, range.high == -1 ? 0 : range.high, range.nan};
}

inline Interval join(const Interval& a, const Interval& b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high), a.nan || b.nan};
}

} // namespace jhorn::solver::symbolic
