// Floats are ordinals (see value.hpp), so comparisons and negation are exact. Every other result is a guess that keeps
// its sign, whether it is NaN, and its range. Rounding is monotonic, so an operation that is monotonic on the reals
// takes its extremes at the ends of its operands' ranges, where Java's own arithmetic computes them.
#include "horn/encoding/floats.hpp"

#include "ir/arithmetic.hpp"
#include "ir/interpreter/numeric_intrinsics.hpp"

namespace jhorn::horn {
namespace {

using ir::IntrinsicOp;
using ir::Operator;

constexpr Interval numbers{-infinityOrdinal, infinityOrdinal};
constexpr Interval finiteNumbers{1 - infinityOrdinal, infinityOrdinal - 1};

class FloatEncoder {
public:
    FloatEncoder(Calculator& calculator, const Computation& computation)
        : calculator_(calculator), terms_(calculator.terms), from_(computation.operandType),
          to_(computation.resultType), x_(computation.operands.front()), y_(computation.operands.back()) {}

    Value operator()(Operator op) {
        if (ir::isComparison(op)) return Value::ofFormula(compare(op));
        if (x_.range.low == nanOrdinal || y_.range.low == nanOrdinal) return exactly(nanOrdinal);
        if (op == Operator::Subtract && x_.range == Interval::point(0))
            return calculator_.select(isNan(y_), exactly(nanOrdinal), -withoutNan(y_));
        if (op == Operator::Remainder) return guess(hull(withoutNan(x_).range, Interval::point(0)), truth);

        const Term mayBeNan = terms_.any({isNan(x_), isNan(y_), isInvalid(op)});
        Value result = guess(rangeAtCorners(op), mayBeNan);
        calculator_.require(mayBeNan, isNan(result));
        if (op == Operator::Add || op == Operator::Subtract) {
            relateSum(result, op == Operator::Add ? y_ : -y_);
        } else {
            relateSigns(result, op);
        }
        return result;
    }

    Value operator()(Cast /*cast*/) {
        if (from_ == to_ || (from_ == ir::Type::Float && to_ == ir::Type::Double)) return x_;
        if (!ir::isFloating(from_)) return fromInteger();
        if (!ir::isFloating(to_)) return calculator_.wrapped(toInteger(ir::promoted(to_)), to_);
        return monotonic(numbers, [this](ir::Bits bits) { return ir::convert(from_, to_, bits); });
    }

    Value operator()(IntrinsicOp op) {
        const auto evaluate = [op](ir::Bits bits) { return ir::evaluateNumeric(op, bits).value; };
        const Interval unit{ordinalOf(-1), ordinalOf(1)};
        switch (op) {
        case IntrinsicOp::Sqrt: return monotonic({0, infinityOrdinal}, evaluate);
        case IntrinsicOp::Floor:
        case IntrinsicOp::Ceil:
        case IntrinsicOp::Rint: return monotonic(numbers, evaluate);
        case IntrinsicOp::Sin:
        case IntrinsicOp::Cos: return guess(unit, terms_.negation(calculator_.within(x_, finiteNumbers)));
        case IntrinsicOp::Tanh: return guess(unit, isNan(x_));
        case IntrinsicOp::Exp:
        case IntrinsicOp::Cosh: return guess({0, infinityOrdinal}, isNan(x_));
        default: return calculator_.guess(numbersOf(to_));
        }
    }

private:
    Term isNan(const Value& value) { return calculator_.atMost(exactly(nanOrdinal), value); }
    Term isNumber(const Value& value) { return terms_.negation(isNan(value)); }
    Term is(const Value& value, Integer ordinal) { return calculator_.equal(value, exactly(ordinal)); }
    Term isInfinite(const Value& value) {
        return terms_.any({is(value, infinityOrdinal), is(value, -infinityOrdinal)});
    }
    Term atLeast(const Value& value, Integer ordinal) { return calculator_.atMost(exactly(ordinal), value); }

    /// Only for use where the value is known to be a number.
    static Value withoutNan(const Value& value) { return {ir::none, value.number, meet(value.range, numbers)}; }

    /// A number in the range, or NaN where that is allowed.
    Value guess(const Interval& range, Term mayBeNan) {
        Value result = calculator_.guess({range.low, mayBeNan == falsity ? range.high : nanOrdinal});
        calculator_.require(terms_.any({calculator_.within(result, range), terms_.all({mayBeNan, isNan(result)})}));
        return result;
    }

    Term compare(Operator op) {
        if (op == Operator::NotEqual) return terms_.negation(compare(Operator::Equal));
        if (op == Operator::Equal)
            return terms_.all({calculator_.equal(x_, y_), isNumber(x_.range.isPoint() ? x_ : y_)});
        // NaN is the highest ordinal, so `x` is a number if `y` is.
        return terms_.all({op == Operator::Less ? calculator_.less(x_, y_) : calculator_.atMost(x_, y_), isNumber(y_)});
    }

    /// Whether two numbers give NaN.
    Term isInvalid(Operator op) {
        switch (op) {
        case Operator::Add: return terms_.all({isInfinite(x_), isInfinite(y_), calculator_.equal(x_, -y_)});
        case Operator::Subtract: return terms_.all({isInfinite(x_), isInfinite(y_), calculator_.equal(x_, y_)});
        case Operator::Multiply:
            return terms_.any({terms_.all({is(x_, 0), isInfinite(y_)}), terms_.all({isInfinite(x_), is(y_, 0)})});
        default: return terms_.any({terms_.all({is(x_, 0), is(y_, 0)}), terms_.all({isInfinite(x_), isInfinite(y_)})});
        }
    }

    [[nodiscard]] Interval rangeAtCorners(Operator op) const {
        const Interval left = withoutNan(x_).range;
        const Interval right = withoutNan(y_).range;
        if (op == Operator::Divide && right.contains(0)) return numbers;
        std::optional<Interval> range;
        for (const Integer a : {left.low, left.high}) {
            for (const Integer b : {right.low, right.high}) {
                const Integer corner = numberOf(from_, ir::evaluate(op, from_, bitsOf(from_, a), bitsOf(from_, b)));
                if (corner == nanOrdinal) return numbers;
                range = hull(range.value_or(Interval::point(corner)), Interval::point(corner));
            }
        }
        return *range;
    }

    /// A sum lies beyond each operand on the side of the other's sign, and never rounds to zero.
    void relateSum(const Value& sum, const Value& addend) {
        for (const int side : {1, -1}) {
            const auto follows = [&](const Value& sign, Integer least, const Value& start) {
                calculator_.require(terms_.all({atLeast(sign * side, least), isNumber(sum)}),
                                    atLeast((sum - start) * side, least));
            };
            follows(addend, 0, x_);
            follows(x_, 0, addend);
            follows(x_ + addend, 1, exactly(0));
        }
        calculator_.require(terms_.all({calculator_.equal(x_, -addend), isNumber(sum)}), is(sum, 0));
    }

    void relateSigns(const Value& result, Operator op) {
        // The sign of a zero is unknown, and dividing by it would show it.
        const Integer leastRight = op == Operator::Divide ? 1 : 0;
        for (const Integer signX : {1, -1})
            for (const Integer signY : {1, -1})
                calculator_.require(
                    terms_.all({atLeast(x_ * signX, 0), atLeast(y_ * signY, leastRight), isNumber(result)}),
                    atLeast(result * (signX * signY), 0));
    }

    /// A function that rises on its domain, is NaN outside it, and maps zero to zero.
    template <class Function>
    Value monotonic(const Interval& domain, const Function& function) {
        const Interval given = meet(x_.range, domain);
        if (given.isEmpty()) return exactly(nanOrdinal);
        const Term outside = terms_.negation(calculator_.within(x_, domain));
        Value result = guess(
            {numberOf(to_, function(bitsOf(from_, given.low))), numberOf(to_, function(bitsOf(from_, given.high)))},
            outside);
        calculator_.require(outside, isNan(result));
        for (const int side : {1, -1})
            calculator_.require(terms_.all({atLeast(x_ * side, 0), isNumber(result)}), atLeast(result * side, 0));
        return result;
    }

    [[nodiscard]] Interval converted(const Interval& range, ir::Type to) const {
        return {numberOf(to, ir::convert(from_, to, bitsOf(from_, range.low))),
                numberOf(to, ir::convert(from_, to, bitsOf(from_, range.high)))};
    }

    /// The integer is at least 1, or at most -1, just when the real is.
    Term agreeAtOne(const Value& integer, const Value& real) {
        return terms_.all({terms_.equivalent(atLeast(integer, 1), atLeast(real, ordinalOf(1))),
                           terms_.equivalent(atLeast(-integer, 1), atLeast(-real, ordinalOf(1)))});
    }

    Value fromInteger() {
        Value result = calculator_.guess(converted(x_.range, to_));
        calculator_.require(agreeAtOne(x_, result));
        calculator_.require(is(x_, 0), is(result, 0));
        return result;
    }

    Value toInteger(ir::Type to) {
        if (x_.range.low == nanOrdinal) return exactly(0);
        const Interval range = converted(withoutNan(x_).range, to);
        Value result = calculator_.guess(isNan(x_) == falsity ? range : hull(range, Interval::point(0)));
        calculator_.require(terms_.choice(isNan(x_), is(result, 0), agreeAtOne(result, x_)));
        return result;
    }

    Calculator& calculator_;
    Terms& terms_;
    ir::Type from_;
    ir::Type to_;
    const Value& x_;
    const Value& y_;
};

} // namespace

Value computeFloating(Calculator& calculator, const Computation& computation) {
    return std::visit(FloatEncoder(calculator, computation), computation.operation);
}

} // namespace jhorn::horn
