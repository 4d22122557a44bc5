// Integers wide enough for the product of two longs, and ranges of them.
#pragma once

#include <algorithm>

namespace jhorn::horn {

using Integer = __int128;

constexpr Integer powerOfTwo(int exponent) {
    return Integer{1} << exponent;
}

/// A bound this large is no bound.
inline constexpr Integer infinity = powerOfTwo(120);

constexpr Integer magnitude(Integer value) {
    return value < 0 ? -value : value;
}

/// The divisor is positive.
constexpr Integer floorDivide(Integer dividend, Integer divisor) {
    return divisor == 1 ? dividend : dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// Arithmetic on intervals never overflows: it only gives up bounds.
struct Interval {
    Integer low = -infinity;
    Integer high = infinity;

    static constexpr Interval point(Integer value) { return {value, value}; }
    static constexpr Interval atMost(Integer value) { return {-infinity, value}; }
    static constexpr Interval atLeast(Integer value) { return {value, infinity}; }

    [[nodiscard]] constexpr bool isEmpty() const { return low > high; }
    [[nodiscard]] constexpr bool isPoint() const { return low == high; }
    [[nodiscard]] constexpr bool isFinite() const { return low > -infinity && high < infinity; }
    [[nodiscard]] constexpr bool contains(Integer value) const { return low <= value && value <= high; }
    [[nodiscard]] constexpr bool contains(const Interval& other) const {
        return low <= other.low && other.high <= high;
    }
    [[nodiscard]] constexpr Integer largestMagnitude() const { return std::max(-low, high); }

    bool operator==(const Interval&) const = default;
};

constexpr Interval meet(const Interval& a, const Interval& b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

constexpr Interval hull(const Interval& a, const Interval& b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

constexpr Interval operator-(const Interval& a) {
    return {-a.high, -a.low};
}

Interval operator+(const Interval& a, const Interval& b);
Interval operator-(const Interval& a, const Interval& b);
Interval operator*(const Interval& a, Integer factor);
Interval operator*(const Interval& a, const Interval& b);
/// The integers whose product with the factor, which is not zero, lies in the interval.
Interval multiplesIn(const Interval& a, Integer factor);

} // namespace jhorn::horn
