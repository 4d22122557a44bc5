// An operation is exact if it is linear, or if one operand has few values. Otherwise its result is a guess, hemmed in
// by facts about signs and sizes.
#include "horn/encoding/integers.hpp"

#include "ir/arithmetic.hpp"

namespace jhorn::horn {
namespace {

using ir::Operator;

constexpr Integer mostCases = 16;
constexpr Integer largestSafeFactor = powerOfTwo(48);
/// Solvers stall on inequalities with larger coefficients.
constexpr Integer largestUsefulFactor = powerOfTwo(16);

Integer sizeOf(const Value& value) {
    return value.range.high - value.range.low + 1;
}

class IntegerEncoder {
public:
    IntegerEncoder(Calculator& calculator, const Computation& computation)
        : calculator_(calculator), terms_(calculator.terms), computation_(computation),
          type_(ir::promoted(computation.resultType)), width_(type_ == ir::Type::Int ? 32 : 64),
          x_(computation.operands[0]), y_(computation.operands[1]) {}

    Value compute(Operator op) {
        switch (op) {
        case Operator::Equal: return Value::ofFormula(calculator_.equal(x_, y_));
        case Operator::NotEqual: return Value::ofFormula(terms_.negation(calculator_.equal(x_, y_)));
        case Operator::Less: return Value::ofFormula(calculator_.less(x_, y_));
        case Operator::LessEqual: return Value::ofFormula(calculator_.atMost(x_, y_));
        case Operator::Add: return wrapped(x_ + y_);
        case Operator::Subtract: return wrapped(x_ - y_);
        default: break;
        }
        const bool commutes = op == Operator::Multiply || isBitwise(op);
        if (y_.range.isPoint()) return withConstant(op, x_, y_.range.low);
        if (x_.range.isPoint() && commutes) return withConstant(op, y_, x_.range.low);
        if (commutes && sizeOf(x_) < sizeOf(y_) && sizeOf(x_) <= mostCases) return calculator_.byCases(computation_, 0);
        if (sizeOf(y_) <= (isShift(op) ? width_ : mostCases)) return calculator_.byCases(computation_, 1);
        if (op == Operator::Multiply) return wrapped(guessProduct());
        if (op == Operator::Divide) return wrapped(guessQuotient());
        if (op == Operator::Remainder) return guessRemainder();
        return isShift(op) ? guessShift(op) : fromCommonBits(op, x_, y_, guessCommonBits());
    }

private:
    struct Division {
        Value quotient;
        Value remainder;
    };

    static bool isBitwise(Operator op) { return op >= Operator::And && op <= Operator::Xor; }
    static bool isShift(Operator op) { return op >= Operator::ShiftLeft && op <= Operator::ShiftRightUnsigned; }

    Value wrapped(const Value& value) { return calculator_.wrapped(value, type_); }
    Term negative(const Value& value) { return calculator_.less(value, exactly(0)); }
    Term natural(const Value& value) { return calculator_.atMost(exactly(0), value); }
    Term between(const Value& low, const Value& value, const Value& high) {
        return terms_.all({calculator_.atMost(low, value), calculator_.atMost(value, high)});
    }

    Value withConstant(Operator op, const Value& value, Integer constant) {
        if (isBitwise(op)) return fromCommonBits(op, value, exactly(constant), masked(value, constant));
        if (isShift(op)) return shifted(op, value, static_cast<int>(constant & (width_ - 1)));
        if (op == Operator::Multiply) return multiplied(value, constant);
        // No run divides by zero, so any value will do.
        if (constant == 0) return exactly(0);
        const Division division = dividedTowardsZero(value, magnitude(constant));
        if (op == Operator::Remainder) return division.remainder;
        return constant > 0 ? division.quotient : wrapped(-division.quotient);
    }

    Value multiplied(const Value& value, Integer factor) {
        // A constant term times a large factor could outgrow even our integers.
        if (magnitude(value.number.constant) <= largestSafeFactor || magnitude(factor) <= largestSafeFactor)
            return wrapped(value * factor);
        if (value.range.isPoint())
            return exactly(ir::evaluateIntegral(Operator::Multiply, type_, static_cast<ir::Bits>(value.range.low),
                                                static_cast<ir::Bits>(factor)));
        const Value named = calculator_.fresh(value.range);
        calculator_.require(same(terms_, named, value));
        return wrapped(named * factor);
    }

    Division dividedDown(const Value& value, Integer divisor) {
        if (divisor == 1) return {value, exactly(0)};
        const Interval quotients{floorDivide(value.range.low, divisor), floorDivide(value.range.high, divisor)};
        if (quotients.isPoint()) return {exactly(quotients.low), value - exactly(quotients.low * divisor)};
        return splitInto(value, divisor, quotients, {0, divisor - 1});
    }

    Division dividedTowardsZero(const Value& value, Integer divisor) {
        if (divisor == 1 || value.range.low >= 0) return dividedDown(value, divisor);
        if (value.range.isPoint()) return {exactly(value.range.low / divisor), exactly(value.range.low % divisor)};
        Division division = splitInto(value, divisor, {value.range.low / divisor, value.range.high / divisor},
                                      {1 - divisor, divisor - 1});
        calculator_.require(terms_.choice(negative(value), natural(-division.remainder), natural(division.remainder)));
        return division;
    }

    Division splitInto(const Value& value, Integer divisor, const Interval& quotients, const Interval& remainders) {
        // The range of the quotient follows from the equation.
        const Value quotient =
            Value::ofNumber(Linear::of(terms_.newInt("quotient")), value.range.isFinite() ? quotients : Interval{});
        const Value remainder = calculator_.fresh(remainders);
        calculator_.require(terms_.equal(value.number, quotient.number * divisor + remainder.number));
        return {quotient, remainder};
    }

    Value shifted(Operator op, const Value& value, int distance) {
        const Integer factor = powerOfTwo(distance);
        if (op == Operator::ShiftLeft) return multiplied(value, factor);
        Value quotient = dividedDown(value, factor).quotient;
        if (op == Operator::ShiftRight || distance == 0) return quotient;
        const Value result =
            calculator_.select(negative(value), quotient + exactly(powerOfTwo(width_ - distance)), quotient);
        return Value::ofNumber(result.number, meet(result.range, {0, powerOfTwo(width_ - distance) - 1}));
    }

    /// Each run of ones in the mask keeps the difference of two remainders. The ones of a negative mask never end.
    Value masked(const Value& value, Integer mask) {
        Linear sum = mask < 0 ? value.number : 0;
        for (int bit = 1; bit < width_; ++bit) {
            const Integer change = ((mask >> (bit - 1)) & 1) - ((mask >> bit) & 1);
            if (change != 0) sum = sum + dividedDown(value, powerOfTwo(bit)).remainder.number * change;
        }
        return Value::ofNumber(sum, commonBitsRange(value.range, Interval::point(mask)));
    }

    [[nodiscard]] Interval commonBitsRange(const Interval& a, const Interval& b) const {
        if (a.low < 0 && b.low < 0) return meet({(a + b).low, std::max(a.high, b.high)}, numbersOf(type_));
        return {0, std::min(a.low >= 0 ? a.high : infinity, b.low >= 0 ? b.high : infinity)};
    }

    /// `a + b` counts the bits of `a & b` twice and the other bits of `a | b` once.
    Value fromCommonBits(Operator op, const Value& a, const Value& b, const Value& common) {
        if (op == Operator::And) return common;
        Integer limit = 1;
        while (limit < infinity && !Interval{-limit, limit - 1}.contains(hull(a.range, b.range))) limit *= 2;
        const Interval range{a.range.low >= 0 && b.range.low >= 0 ? 0 : -limit, limit == infinity ? limit : limit - 1};
        const Linear result = a.number + b.number - common.number * (op == Operator::Or ? 1 : 2);
        if (calculator_.approximated()) calculator_.require(terms_.within(result, range));
        return Value::ofNumber(result, range);
    }

    Value guessCommonBits() {
        Value common = calculator_.guess(commonBitsRange(x_.range, y_.range));
        calculator_.require(natural(x_), between(exactly(0), common, x_));
        calculator_.require(natural(y_), between(exactly(0), common, y_));
        calculator_.require(terms_.any({negative(x_), negative(y_)}), calculator_.less(x_ + y_, common));
        calculator_.require(terms_.all({negative(x_), negative(y_)}),
                            terms_.all({calculator_.atMost(common, x_), calculator_.atMost(common, y_)}));
        calculator_.require(calculator_.equal(x_, y_), calculator_.equal(common, x_));
        limitToLowBits(common, x_, y_);
        limitToLowBits(common, y_, x_);
        return common;
    }

    /// A small value shares only the low bits of a wide one. Where fields are packed into a number, those are zero.
    void limitToLowBits(const Value& common, const Value& small, const Value& wide) {
        if (small.range.low < 0 || !wide.range.isFinite() || small.range.high >= wide.range.high / 2) return;
        Integer limit = 1;
        while (limit <= small.range.high) limit *= 2;
        calculator_.require(calculator_.atMost(common, dividedDown(wide, limit).remainder));
    }

    Value guessShift(Operator op) {
        const bool shrinks = op == Operator::ShiftRight || (op == Operator::ShiftRightUnsigned && x_.range.low >= 0);
        Value result = calculator_.guess(shrinks ? hull(x_.range, Interval::point(0)) : numbersOf(type_));
        if (op != Operator::ShiftLeft) calculator_.require(natural(x_), between(exactly(0), result, x_));
        if (op == Operator::ShiftRight) calculator_.require(negative(x_), between(x_, result, exactly(-1)));
        return result;
    }

    /// Calls `state(inQuadrant, |x|, |y|, sign of x, sign of y)` for each way in which neither operand is zero.
    template <class Statement>
    void forEachQuadrant(const Statement& state) {
        for (const Integer signX : {1, -1})
            for (const Integer signY : {1, -1})
                state(terms_.all({negative(x_ * -signX), negative(y_ * -signY)}), x_ * signX, y_ * signY, signX, signY);
    }

    Value guessProduct() {
        Interval range = x_.range * y_.range;
        if (x_.number == y_.number) range.low = std::max<Integer>(range.low, 0);
        Value product = calculator_.guess(range);
        calculator_.require(terms_.any({calculator_.equal(x_, exactly(0)), calculator_.equal(y_, exactly(0))}),
                            calculator_.equal(product, exactly(0)));
        forEachQuadrant([&](Term inQuadrant, const Value& x, const Value& y, Integer signX, Integer signY) {
            calculator_.require(inQuadrant, calculator_.less(x + y, product * (signX * signY) + exactly(2)));
        });
        // McCormick's inequalities: the distances to two bounds have a product that is not negative.
        for (const auto& [boundX, sideX] : {std::pair{x_.range.low, 1}, std::pair{x_.range.high, -1}})
            for (const auto& [boundY, sideY] : {std::pair{y_.range.low, 1}, std::pair{y_.range.high, -1}})
                if (std::max(magnitude(boundX), magnitude(boundY)) <= largestUsefulFactor)
                    calculator_.require(
                        natural((product - x_ * boundY - y_ * boundX + exactly(boundX * boundY)) * sideX * sideY));
        return product;
    }

    Value guessQuotient() {
        const Interval magnitudes = hull(x_.range, Interval::point(0));
        Value quotient = calculator_.guess(y_.range.low >= 0 ? magnitudes : hull(magnitudes, -magnitudes));
        calculator_.require(calculator_.equal(x_, exactly(0)), calculator_.equal(quotient, exactly(0)));
        forEachQuadrant([&](Term inQuadrant, const Value& x, const Value& y, Integer signX, Integer signY) {
            const Value size = quotient * (signX * signY);
            const Term shrunk = terms_.choice(
                calculator_.equal(y, exactly(1)), calculator_.equal(size, x),
                terms_.all({between(exactly(1), size, x - y + exactly(1)), calculator_.atMost(size * 2, x)}));
            calculator_.require(inQuadrant,
                                terms_.choice(calculator_.less(x, y), calculator_.equal(size, exactly(0)), shrunk));
        });
        return quotient;
    }

    Value guessRemainder() {
        const Integer largest = y_.range.isFinite() ? y_.range.largestMagnitude() - 1 : infinity;
        Value remainder = calculator_.guess(meet(hull(x_.range, Interval::point(0)), {-largest, largest}));
        calculator_.require(calculator_.equal(x_, exactly(0)), calculator_.equal(remainder, exactly(0)));
        forEachQuadrant([&](Term inQuadrant, const Value& x, const Value& y, Integer signX, Integer /*signY*/) {
            const Value size = remainder * signX;
            // Exact up to twice the divisor, which is as far as the index of a ring buffer gets.
            const Term reduced = terms_.choice(calculator_.less(x, y * 2), calculator_.equal(size, x - y),
                                               between(exactly(0), size, y - exactly(1)));
            calculator_.require(inQuadrant, terms_.choice(calculator_.less(x, y), calculator_.equal(size, x), reduced));
        });
        return remainder;
    }

    Calculator& calculator_;
    Terms& terms_;
    const Computation& computation_;
    ir::Type type_;
    int width_;
    const Value& x_;
    const Value& y_;
};

} // namespace

Value computeIntegral(Calculator& calculator, const Computation& computation) {
    if (const auto* op = std::get_if<Operator>(&computation.operation))
        return IntegerEncoder(calculator, computation).compute(*op);
    return calculator.wrapped(computation.operands[0], computation.resultType);
}

} // namespace jhorn::horn
