#include "ir/interpreter/numeric_intrinsics.hpp"

#include "ir/source.hpp"

#include <cmath>

namespace jhorn::ir {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

template <class Real>
Real power(Real base, Real exponent) {
    // C gives 1 for these.
    if (std::isnan(exponent) || (std::isinf(exponent) && std::abs(base) == 1)) return notANumber;
    return exponent == 2 ? base * base : std::pow(base, exponent);
}

/// C's special cases are Java's, except in `pow`.
template <class Real>
Real approximate(IntrinsicOp op, Real x, Real y) {
    // The C library's `double` forms of the functions that take `wide` can be off by more than Java allows.
    const long double wide = x;
    switch (op) {
    case IntrinsicOp::Sin: return std::sin(x);
    case IntrinsicOp::Cos: return std::cos(x);
    case IntrinsicOp::Tan: return std::tan(x);
    case IntrinsicOp::Asin: return std::asin(x);
    case IntrinsicOp::Acos: return std::acos(x);
    case IntrinsicOp::Atan: return std::atan(x);
    case IntrinsicOp::Atan2: return std::atan2(x, y);
    case IntrinsicOp::Sinh: return std::sinh(wide);
    case IntrinsicOp::Cosh: return std::cosh(wide);
    case IntrinsicOp::Tanh: return std::tanh(wide);
    case IntrinsicOp::Exp: return std::exp(x);
    case IntrinsicOp::Expm1: return std::expm1(wide);
    case IntrinsicOp::Log: return std::log(x);
    case IntrinsicOp::Log10: return std::log10(wide);
    case IntrinsicOp::Log1p: return std::log1p(wide);
    case IntrinsicOp::Pow: return power(x, y);
    case IntrinsicOp::Cbrt: return std::cbrt(wide);
    case IntrinsicOp::Hypot: return std::hypot(x, y);
    default: throw InternalError("not a numeric intrinsic");
    }
}

bool isZeroOrInfinite(double x) {
    return x == 0 || std::isinf(x);
}

/// Every integer below 2^53 is a double.
bool isSmallInteger(double x) {
    return x == std::floor(x) && std::abs(x) < 0x1p53;
}

/// Whether the documentation of Math fixes the result. Beyond that, OpenJDK always squares by multiplying.
bool isSpecified(IntrinsicOp op, double x, double y, double result) {
    if (std::isnan(result)) return true;
    switch (op) {
    case IntrinsicOp::Acos: return x == 1;
    case IntrinsicOp::Atan2: return isZeroOrInfinite(x) || isZeroOrInfinite(y);
    case IntrinsicOp::Hypot: return std::isinf(x) || std::isinf(y) || (x == 0 && y == 0);
    case IntrinsicOp::Log: return isZeroOrInfinite(x) || x == 1;
    case IntrinsicOp::Log10:
        return isZeroOrInfinite(x) || (isSmallInteger(x) && isSmallInteger(result) && std::pow(10.0, result) == x);
    case IntrinsicOp::Log1p: return isZeroOrInfinite(x) || x == -1;
    case IntrinsicOp::Pow:
        return isZeroOrInfinite(x) || isZeroOrInfinite(y) || y == 1 || y == 2 ||
               (isSmallInteger(x) && isSmallInteger(y) &&
                (std::abs(x) == 2 ? std::isnormal(result) : y > 0 && isSmallInteger(result)));
    default: return isZeroOrInfinite(x);
    }
}

bool isPythagorean(double x, double y, double result) {
    return isSmallInteger(x) && isSmallInteger(y) && isSmallInteger(result) && result < 0x1p26 &&
           x * x + y * y == result * result;
}

/// In units in the last place: how near the true value must be. Each lies well below the nearest that was seen to be
/// missed. HotSpot has accurate code of its own for the first group.
long double marginOf(IntrinsicOp op) {
    switch (op) {
    case IntrinsicOp::Sin:
    case IntrinsicOp::Cos:
    case IntrinsicOp::Tan:
    case IntrinsicOp::Exp:
    case IntrinsicOp::Log:
    case IntrinsicOp::Log10:
    case IntrinsicOp::Pow: return 0.25L;
    case IntrinsicOp::Atan:
    case IntrinsicOp::Atan2:
    case IntrinsicOp::Cbrt: return 0.1L;
    case IntrinsicOp::Sinh:
    case IntrinsicOp::Cosh:
    case IntrinsicOp::Tanh: return 0;
    default: return 0.01L;
    }
}

Bits evaluateExact(IntrinsicOp op, Bits argument) {
    const double x = toDouble(argument);
    switch (op) {
    case IntrinsicOp::FloatToBits:
        return std::isnan(x) ? 0x7FC00000 : std::bit_cast<std::int32_t>(static_cast<float>(x));
    case IntrinsicOp::BitsToFloat: return fromDouble(std::bit_cast<float>(static_cast<std::int32_t>(argument)));
    case IntrinsicOp::DoubleToBits: return std::isnan(x) ? 0x7FF8000000000000 : argument;
    case IntrinsicOp::BitsToDouble: return argument;
    case IntrinsicOp::Sqrt: return fromDouble(std::sqrt(x));
    case IntrinsicOp::Floor: return fromDouble(std::floor(x));
    case IntrinsicOp::Ceil: return fromDouble(std::ceil(x));
    case IntrinsicOp::Rint: return fromDouble(std::nearbyint(x));
    default: throw InternalError("not a numeric intrinsic");
    }
}

} // namespace

NumericResult evaluateNumeric(IntrinsicOp op, Bits first, Bits second) {
    if (!isInexact(op)) return {evaluateExact(op, first), true};
    const double x = toDouble(first);
    const double y = toDouble(second);
    const double result = approximate(op, x, y);
    return {fromDouble(result), isSpecified(op, x, y, result)};
}

std::optional<std::pair<double, double>> bracketOf(IntrinsicOp op, Bits first, Bits second) {
    using enum IntrinsicOp;
    if (op != Sin && op != Cos && op != Atan && op != Exp && op != Log && op != Pow) return std::nullopt;
    const auto trueValue = approximate<long double>(op, toDouble(first), toDouble(second));
    const auto nearest = static_cast<double>(trueValue);
    if (!std::isnormal(nearest)) return std::nullopt;
    // The `long double` is not quite the true value either.
    const long double doubt = std::abs(trueValue) * 0x1p-60L;
    return std::pair(trueValue - doubt < nearest ? std::nextafter(nearest, -infinity) : nearest,
                     trueValue + doubt > nearest ? std::nextafter(nearest, infinity) : nearest);
}

bool isSettled(IntrinsicOp op, Bits first, Bits second) {
    const double x = toDouble(first);
    const double y = toDouble(second);
    const double result = approximate(op, x, y);
    if (op == IntrinsicOp::Hypot) return isPythagorean(x, y, result);
    // The JDK takes the arc tangent of the rounded quotient.
    if (op == IntrinsicOp::Atan2 &&
        !(y > 0 && isSettled(IntrinsicOp::Atan, fromDouble(x / y)) && std::atan(x / y) == result))
        return false;
    const auto trueValue = approximate<long double>(op, x, y);
    if (std::isinf(result)) return std::abs(trueValue) > 2.0L * std::numeric_limits<double>::max();
    const double neighbour = std::nextafter(result, trueValue < result ? -infinity : infinity);
    return std::abs(trueValue - result) < marginOf(op) * std::abs(neighbour - result);
}

} // namespace jhorn::ir
