#include "solver/symbolic/terms/ranges.hpp"

#include "ir/interpreter/numeric_intrinsics.hpp"

namespace jhorn::solver::symbolic {
namespace {

__extension__ using Wide = __int128;

/// Of an operation that is monotone in each argument. If it can wrap, anything may come out.
Interval fromCorners(Type type, const Interval& a, const Interval& b, auto compute) {
    if (!a.hasNumbers() || !b.hasNumbers()) return {};
    const Interval whole = wholeOf(type);
    Interval result;
    for (const Wide left : {a.low, a.high})
        for (const Wide right : {b.low, b.high}) {
            const Wide corner = compute(left, right);
            if (corner < whole.low || corner > whole.high) return whole;
            result = join(result, pointOf(type, static_cast<Bits>(corner)));
        }
    return result;
}

Interval quotientRange(Type type, const Interval& a, const Interval& b) {
    const auto divide = [](Wide left, Wide right) { return left / right; };
    const Interval result = join(fromCorners(type, a, meet(b, {INT64_MIN, -1}), divide),
                                 fromCorners(type, a, meet(b, {1, INT64_MAX}), divide));
    return b.contains(0) ? join(result, {0, 0}) : result;
}

Interval remainderRange(const Interval& a, const Interval& b) {
    const auto largest = static_cast<Rank>(std::max({-Wide{b.low}, Wide{b.high}, Wide{1}}) - 1);
    if (a.low >= 0 && a.high < b.low) return a;
    return meet(join(a, {0, 0}), {-largest, largest});
}

Interval bitwiseRange(Operator op, Type type, const Interval& a, const Interval& b) {
    Interval result = wholeOf(type);
    if (op == Operator::And) {
        if (a.low >= 0) result = {0, a.high};
        if (b.low >= 0) result = meet(result, {0, b.high});
    } else if (a.low >= 0 && b.low >= 0) {
        const int width = std::bit_width(static_cast<std::uint64_t>(a.high | b.high));
        result = {0, static_cast<Rank>((Wide{1} << width) - 1)};
    }
    return result;
}

Interval shiftRange(Operator op, Type type, const Interval& a, Interval distance) {
    const Rank widest = type == Type::Int ? 31 : 63;
    if (distance.low < 0 || distance.high > widest) distance = {0, widest};
    if (op == Operator::ShiftLeft)
        return fromCorners(type, a, distance, [](Wide value, Wide by) { return value * (Wide{1} << by); });
    const Interval whole = wholeOf(type);
    if (op == Operator::ShiftRightUnsigned && a.low < 0)
        return distance.low == 0 ? whole : Interval{0, whole.high >> (distance.low - 1)};
    return fromCorners(type, a, distance, [](Wide value, Wide by) { return value >> by; });
}

Interval integralRange(Operator op, Type type, const Interval& a, const Interval& b) {
    if (a.isPoint() && b.isPoint() && b.low != 0) return pointOf(type, ir::evaluate(op, type, a.low, b.low));
    switch (op) {
    case Operator::Add: return fromCorners(type, a, b, std::plus<Wide>());
    case Operator::Subtract: return fromCorners(type, a, b, std::minus<Wide>());
    case Operator::Multiply: return fromCorners(type, a, b, std::multiplies<Wide>());
    case Operator::Divide: return quotientRange(type, a, b);
    case Operator::Remainder: return remainderRange(a, b);
    case Operator::And:
    case Operator::Or:
    case Operator::Xor: return bitwiseRange(op, type, a, b);
    default: return shiftRange(op, type, a, b);
    }
}

Interval comparisonRange(Operator op, Type type, const Interval& a, const Interval& b) {
    if (!a.hasNumbers() || !b.hasNumbers()) return {0, 0};
    const auto holds = [&](Operator test, Rank left, Rank right) {
        return ir::evaluate(test, type, valueAt(type, left), valueAt(type, right)) != 0;
    };
    const Operator order = op == Operator::Less ? op : Operator::LessEqual;
    bool sometimes = holds(order, a.low, b.high);
    bool always = holds(order, a.high, b.low) && !a.nan && !b.nan;
    if (op == Operator::Equal) {
        sometimes = sometimes && holds(order, b.low, a.high);
        always = always && holds(order, b.high, a.low);
    }
    return {always ? 1 : 0, sometimes ? 1 : 0};
}

/// All casts but those between integers are monotone; none goes from a floating-point type to one narrower than Int.
Interval conversionRange(Type from, Type to, const Interval& a) {
    if (!ir::isFloating(from) && !ir::isFloating(to)) return isWithin(a, wholeOf(to)) ? a : wholeOf(to);
    Interval result;
    if (a.nan) result = ir::isFloating(to) ? Interval{.nan = true} : Interval{0, 0};
    if (!a.hasNumbers()) return result;
    for (const Rank end : {a.low, a.high})
        result = join(result, pointOf(to, ir::convert(from, to, valueAt(from, end))));
    return result;
}

Interval intrinsicRange(const Term& term, const ArgumentRanges& arguments) {
    const IntrinsicOp op = term.intrinsic;
    if (op >= IntrinsicOp::Sqrt && op <= IntrinsicOp::Hypot) return floatingRangeOf(term, arguments[0], arguments[1]);
    if (ir::isNumeric(op) && arguments[0].isPoint())
        return pointOf(term.type, ir::evaluateNumeric(op, valueAt(term.arguments[0].type, arguments[0].low)).value);
    if (op == IntrinsicOp::IndexOf) return {-1, INT32_MAX};
    if (op == IntrinsicOp::ParseFloat || op == IntrinsicOp::ParseDouble) return {0, wholeOf(term.type).high};
    return wholeOf(term.type);
}

} // namespace

Interval rangeOf(const Term& term, const ArgumentRanges& arguments) {
    const auto& [a, b, c] = arguments;
    if (term.type == Type::Ref) return wholeOf(Type::Ref);
    if (term.kind == Kind::Select) return join(a.contains(1) ? b : Interval{}, a.contains(0) ? c : Interval{});
    if (a.isEmpty() || b.isEmpty()) return {};
    switch (term.kind) {
    case Kind::Binary:
        if (ir::isComparison(term.op)) return comparisonRange(term.op, term.arguments[0].type, a, b);
        return ir::isFloating(term.type) ? floatingRangeOf(term, a, b) : integralRange(term.op, term.type, a, b);
    case Kind::Convert: return conversionRange(term.arguments[0].type, term.type, a);
    case Kind::And: return {a.low & b.low, a.high & b.high};
    case Kind::Intrinsic: return intrinsicRange(term, arguments);
    case Kind::Length:
    case Kind::Mismatch: return {0, INT32_MAX};
    default: return wholeOf(term.type);
    }
}

} // namespace jhorn::solver::symbolic
