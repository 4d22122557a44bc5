// Java's operators on terms, in normal forms that make equal values equal terms more often: a constant stands on
// the right, sums keep their constant outermost, and integers are compared by `==` and `<` alone.
#include "solver/symbolic/terms/terms.hpp"

namespace jhorn::solver::symbolic {
namespace {

bool commutes(Operator op) {
    return op == Operator::Add || op == Operator::Multiply || op == Operator::And || op == Operator::Or ||
           op == Operator::Xor || op == Operator::Equal;
}

} // namespace

Value Terms::binary(Operator op, Value left, Value right) {
    if (left.isConstant() && right.isConstant() && op != Operator::Divide && op != Operator::Remainder)
        return constantOf(ir::isComparison(op) ? Type::Bool : left.type,
                          ir::evaluate(op, left.type, left.bits, right.bits));
    if (op == Operator::NotEqual) return negated(equal(left, right));
    if (commutes(op) && right < left) std::swap(left, right);
    if (left.type == Type::Bool) return logical(op, left, right);
    if (left.type == Type::Ref) return sameAddress(left, right);
    if (ir::isFloating(left.type)) return floating(op, left, right);
    if (ir::isComparison(op)) return compareIntegers(op, left, right);
    if (op == Operator::Add) return sum(left, right);
    if (op == Operator::Subtract) return difference(left, right);
    return arithmetic(op, left, convert(left.type, right));
}

Value Terms::identical(Value a, Value b) {
    if (!ir::isFloating(a.type)) return equal(a, b);
    const auto bitsOf = [&](Value number) {
        return intrinsic(IntrinsicOp::DoubleToBits, Type::Long, convert(Type::Double, number));
    };
    const Value first = bitsOf(a);
    return equal(first, bitsOf(b));
}

Value Terms::plain(Operator op, Value left, Value right) {
    const Type type = ir::isComparison(op) ? Type::Bool : left.type;
    return fold({.kind = Kind::Binary, .type = type, .op = op, .arguments = {left, right}});
}

Value Terms::logical(Operator op, Value left, Value right) {
    if (op == Operator::And) return both(left, right);
    if (op == Operator::Or) return either(left, right);
    const Value same = select(right, left, negated(left));
    return op == Operator::Equal ? same : negated(same);
}

Value Terms::sameAddress(Value left, Value right) {
    if (left == right) return truth(true);
    const std::vector<Case> others = casesOf(right);
    Value same = truth(false);
    for (const Case& each : casesOf(left)) {
        const auto other = std::ranges::lower_bound(others, each.value.bits, {},
                                                    [](const Case& candidate) { return candidate.value.bits; });
        if (other != others.end() && other->value == each.value) same = either(same, both(each.guard, other->guard));
    }
    return same;
}

/// The Long that a Double is, if it is small enough that sums of two are exact too.
std::optional<Value> Terms::asInteger(Value number) {
    constexpr Interval exact{-(Rank{1} << 52U), Rank{1} << 52U};
    if (number.type != Type::Double) return std::nullopt;
    if (!number.isConstant() && terms_[number.term].kind != Kind::Convert) return std::nullopt;
    const Value source = number.isConstant() ? convert(Type::Long, number) : terms_[number.term].arguments[0];
    if (!ir::isIntegral(source.type) || !isWithin(rangeOf(source), exact)) return std::nullopt;
    return convert(Type::Double, source) == number ? std::optional(convert(Type::Long, source)) : std::nullopt;
}

Value Terms::floating(Operator op, Value left, Value right) {
    if (op == Operator::Less && left == right) return truth(false);
    if (op == Operator::Add || op == Operator::Subtract || ir::isComparison(op))
        if (const auto a = asInteger(left), b = asInteger(right); a && b)
            return ir::isComparison(op) ? binary(op, *a, *b) : convert(Type::Double, binary(op, *a, *b));
    return plain(op, left, right);
}

Terms::Offset Terms::offsetOf(Value value) const {
    if (value.isConstant()) return {constantOf(value.type, 0), value.bits};
    const Term& term = terms_[value.term];
    if (term.is(Operator::Add) && term.arguments[1].isConstant()) return {term.arguments[0], term.arguments[1].bits};
    return {value, 0};
}

Value Terms::compareIntegers(Operator op, Value left, Value right) {
    if (op == Operator::LessEqual) return negated(less(right, left));
    if (left == right) return truth(op == Operator::Equal);
    if (op == Operator::Less && left.isConstant()) {
        if (left.bits == ir::rangeOf(left.type).max) return truth(false);
        return negated(less(right, constantOf(left.type, left.bits + 1)));
    }
    if (op == Operator::Equal) {
        const Offset a = offsetOf(left);
        const Offset b = offsetOf(right);
        if (a.base == b.base) return truth(a.amount == b.amount);
        if (right.isConstant() && a.amount != 0) return equal(a.base, subtract(right, constantOf(left.type, a.amount)));
    }
    return plain(op, left, right);
}

Value Terms::sum(Value left, Value right) {
    const Offset a = offsetOf(left);
    const Offset b = offsetOf(right);
    const auto cancels = [&](Value gap, Value added) {
        return !gap.isConstant() && terms_[gap.term].is(Operator::Subtract) && terms_[gap.term].arguments[1] == added;
    };
    Value base = a.base;
    if (cancels(a.base, b.base))
        base = terms_[a.base.term].arguments[0];
    else if (cancels(b.base, a.base))
        base = terms_[b.base.term].arguments[0];
    else if (!b.base.isConstant())
        base = plain(Operator::Add, std::min(a.base, b.base), std::max(a.base, b.base));
    const Value amount = constantOf(left.type, ir::evaluate(Operator::Add, left.type, a.amount, b.amount));
    return amount.is(0) ? base : plain(Operator::Add, base, amount);
}

Value Terms::difference(Value left, Value right) {
    const Offset a = offsetOf(left);
    const Offset b = offsetOf(right);
    const Value amount = constantOf(left.type, ir::evaluate(Operator::Subtract, left.type, a.amount, b.amount));
    if (a.base == b.base) return amount;
    if (b.base.isConstant()) return add(a.base, amount);
    if (!a.base.isConstant() && terms_[a.base.term].is(Operator::Add))
        for (const int side : {0, 1})
            if (terms_[a.base.term].arguments[side] == b.base)
                return add(terms_[a.base.term].arguments[1 - side], amount);
    // `c - x` stays whole: as `(0 - x) + c` it would overflow on the way and lose its range.
    if (left.isConstant()) return plain(Operator::Subtract, amount, b.base);
    return add(plain(Operator::Subtract, a.base, b.base), amount);
}

Value Terms::arithmetic(Operator op, Value left, Value right) {
    const Value zero = constantOf(left.type, 0);
    switch (op) {
    case Operator::Multiply:
    case Operator::Divide:
        if (right.is(1)) return left;
        break;
    case Operator::And:
        if (right.is(-1) || left == right) return left;
        break;
    case Operator::Or:
        if (right.is(0) || left == right) return left;
        break;
    case Operator::Xor:
        if (left == right) return zero;
        [[fallthrough]];
    case Operator::ShiftLeft:
    case Operator::ShiftRight:
    case Operator::ShiftRightUnsigned:
        if (right.is(0)) return left;
        break;
    default: break;
    }
    return plain(op, left, right);
}

Value Terms::convert(Type to, Value value) {
    if (value.isConstant()) return constantOf(to, ir::convert(value.type, to, value.bits));
    if (to == value.type) return value;
    if (ir::promoted(to) != to) {
        value = convert(Type::Int, value);
        if (isWithin(rangeOf(value), wholeOf(to))) return value;
    } else if (const Term& term = terms_[value.term]; term.kind == Kind::Convert) {
        // These widenings lose nothing, so a cast of the wide value is a cast of the narrow one.
        const Value narrow = term.arguments[0];
        if (narrow.type == Type::Int ? term.type == Type::Long || term.type == Type::Double
                                     : narrow.type == Type::Float && term.type == Type::Double)
            return convert(to, narrow);
    }
    return make(Kind::Convert, to, value);
}

} // namespace jhorn::solver::symbolic
