#include "horn/terms/interval.hpp"

namespace jhorn::horn {
namespace {

// These work on upper bounds, and only ever round up. A lower bound is the negated upper bound of the negation.

Integer clampUp(Integer bound) {
    return std::clamp(bound, 1 - infinity, infinity);
}

Integer addUp(Integer a, Integer b) {
    return a == infinity || b == infinity ? infinity : clampUp(a + b);
}

Integer multiplyUp(Integer bound, Integer positive) {
    Integer product = 0;
    if (bound == infinity) return infinity;
    if (__builtin_mul_overflow(bound, positive, &product)) return bound > 0 ? infinity : 1 - infinity;
    return clampUp(product);
}

Integer divideUp(Integer bound, Integer positive) {
    return bound == infinity ? infinity : floorDivide(bound, positive);
}

} // namespace

Interval operator+(const Interval& a, const Interval& b) {
    return {-addUp(-a.low, -b.low), addUp(a.high, b.high)};
}

Interval operator-(const Interval& a, const Interval& b) {
    return a + -b;
}

Interval operator*(const Interval& a, Integer factor) {
    if (factor == 1 || factor == -1) return factor == 1 ? a : -a;
    if (factor == 0) return Interval::point(0);
    if (factor < 0) return -a * -factor;
    return {-multiplyUp(-a.low, factor), multiplyUp(a.high, factor)};
}

Interval operator*(const Interval& a, const Interval& b) {
    return b.isFinite() ? hull(a * b.low, a * b.high) : Interval{};
}

Interval multiplesIn(const Interval& a, Integer factor) {
    if (factor < 0) return multiplesIn(-a, -factor);
    return {-divideUp(-a.low, factor), divideUp(a.high, factor)};
}

} // namespace jhorn::horn
