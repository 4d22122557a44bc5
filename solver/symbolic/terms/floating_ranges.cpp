// Ranges of floating-point results.
//
// Each argument's range is cut at the infinities, at -1 and 1 and at the zeros. On one piece of each argument nearly
// every operation is monotone, rounding included, and gives NaN everywhere or nowhere, so the corners bound it.
// An inexact Math function is widened by more than its documented error and that of the C library together.
#include "ir/interpreter/numeric_intrinsics.hpp"
#include "solver/symbolic/terms/ranges.hpp"

#include <cmath>
#include <numbers>
#include <span>

namespace jhorn::solver::symbolic {
namespace {

using ir::fromDouble;

/// In neighbouring values. Java allows at most 2.5 units in the last place, which is 5 below a power of two.
constexpr Rank tolerance = 8;

struct Piece {
    double low;
    double high;

    [[nodiscard]] bool isPoint() const { return !(low < high); }
};

std::vector<Piece> piecesOf(Type type, const Interval& range) {
    std::vector<Piece> pieces;
    for (const Interval& part : cutIntoPieces(type, range)) {
        const auto end = [&](Rank rank) { return part.nan ? NAN : ir::toDouble(valueAt(type, rank)); };
        pieces.push_back({end(part.low), end(part.high)});
    }
    return pieces;
}

Interval between(Type type, double low, double high) {
    return {rankOf(type, fromDouble(low)), rankOf(type, fromDouble(high))};
}

/// No error changes a result's sign.
Interval widened(const Interval& point) {
    if (!point.hasNumbers()) return point;
    return meet({point.low - tolerance, point.high + tolerance},
                point.low < 0 ? between(Type::Double, -HUGE_VAL, -0.0) : between(Type::Double, 0.0, HUGE_VAL));
}

/// Of a Math function. Where the corner is all of the pieces, the range is as narrow as it can be made.
Interval rangeAtCorner(const Term& term, Bits x, Bits y, bool isAll) {
    const auto [value, exact] = ir::evaluateNumeric(term.intrinsic, x, y);
    if (!ir::isInexact(term.intrinsic) || (exact && isAll)) return pointOf(term.type, value);
    if (isAll)
        if (const auto bracket = ir::bracketOf(term.intrinsic, x, y))
            return between(term.type, bracket->first, bracket->second);
    return widened(pointOf(term.type, value));
}

Interval fromCorners(const Term& term, const Piece& a, const Piece& b) {
    Interval result;
    for (const Bits x : {fromDouble(a.low), fromDouble(a.high)})
        for (const Bits y : {fromDouble(b.low), fromDouble(b.high)}) {
            if (term.kind == Kind::Binary) {
                result = join(result, pointOf(term.type, ir::evaluate(term.op, term.type, x, y)));
                continue;
            }
            result = join(result, rangeAtCorner(term, x, y, a.isPoint() && b.isPoint()));
        }
    return result;
}

/// A piece shorter than pi holds at most one turning point or pole, which shows as a change of sign.
Interval periodicRange(const Term& term, const Piece& a) {
    const bool isTangent = term.is(IntrinsicOp::Tan);
    const Interval anyNumber = between(Type::Double, -HUGE_VAL, HUGE_VAL);
    if (a.high - a.low > 3) return anyNumber;
    const auto rises = [&](double x) { return (term.is(IntrinsicOp::Cos) ? -std::sin(x) : std::cos(x)) > 0; };
    const Interval ends = fromCorners(term, a, {0, 0});
    if (rises(a.low) == rises(a.high)) return ends;
    return isTangent ? anyNumber : join(ends, pointOf(Type::Double, fromDouble(rises(a.low) ? 1 : -1)));
}

/// A remainder has the sign of the dividend, and is no larger than it and smaller than the divisor.
Interval remainderRange(const Term& term, const Piece& a, const Piece& b) {
    const auto [nearest, farthest] = std::minmax({std::abs(b.low), std::abs(b.high)});
    const double largest = std::max(std::abs(a.low), std::abs(a.high));
    if (!std::isfinite(largest) || !(farthest > 0) || largest < nearest) return fromCorners(term, a, b);
    const Rank bound = std::min(rankOf(term.type, fromDouble(largest)), rankOf(term.type, fromDouble(farthest)) - 1);
    return std::signbit(a.low) ? Interval{-1 - bound, -1} : Interval{0, bound};
}

Interval rangeOnPieces(const Term& term, const Piece& a, const Piece& b) {
    if (a.isPoint() && b.isPoint()) return fromCorners(term, a, b);
    if (term.is(Operator::Remainder)) return remainderRange(term, a, b);
    if (term.is(IntrinsicOp::Sin) || term.is(IntrinsicOp::Cos) || term.is(IntrinsicOp::Tan))
        return periodicRange(term, a);
    if (term.is(IntrinsicOp::Pow) && std::signbit(a.low) && !b.isPoint()) return wholeOf(Type::Double);
    return fromCorners(term, a, b);
}

/// The numbers that the documentation of a Math function confines it to.
Interval documentedRange(IntrinsicOp op) {
    using std::numbers::pi;
    switch (op) {
    case IntrinsicOp::Sin:
    case IntrinsicOp::Cos:
    case IntrinsicOp::Tanh: return between(Type::Double, -1, 1);
    case IntrinsicOp::Asin:
    case IntrinsicOp::Atan: return between(Type::Double, -pi / 2, pi / 2);
    case IntrinsicOp::Acos:
    case IntrinsicOp::Atan2: return between(Type::Double, -pi, pi);
    case IntrinsicOp::Expm1: return between(Type::Double, -1, HUGE_VAL);
    default: return wholeOf(Type::Double);
    }
}

} // namespace

std::vector<Interval> cutIntoPieces(Type type, const Interval& range) {
    std::vector<Interval> pieces;
    const auto add = [&](const Interval& piece) {
        if (!meet(range, piece).isEmpty()) pieces.push_back(meet(range, piece));
    };
    Rank next = wholeOf(type).low;
    for (const double cut : {-HUGE_VAL, -1.0, -0.0, 0.0, 1.0, HUGE_VAL}) {
        const Rank rank = rankOf(type, fromDouble(cut));
        add({next, rank - 1});
        add({rank, rank});
        next = rank + 1;
    }
    add({.nan = true});
    return pieces;
}

Interval floatingRangeOf(const Term& term, const Interval& first, const Interval& second) {
    // Both arguments may be one term, as in a square, and then lie in the same piece.
    const bool same = !term.arguments[0].isConstant() && term.arguments[0] == term.arguments[1];
    const std::vector<Piece> seconds = piecesOf(term.type, second);
    Interval result;
    for (const Piece& a : piecesOf(term.type, first))
        for (const Piece& b : same ? std::span(&a, 1) : std::span(seconds))
            result = join(result, rangeOnPieces(term, a, b));
    return term.kind == Kind::Binary ? result : meet(result, join(documentedRange(term.intrinsic), {.nan = true}));
}

} // namespace jhorn::solver::symbolic
