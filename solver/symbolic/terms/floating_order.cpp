#include "solver/symbolic/terms/floating_order.hpp"

#include <cmath>

namespace jhorn::solver::symbolic {
namespace {

constexpr int mostSteps = 4;

class Order {
public:
    Order(const Terms& terms, const std::function<Interval(Value)>& rangeOf) : terms_(terms), rangeOf_(rangeOf) {}

    /// True also where one is NaN. Each step goes to an operand, and if that is NaN, so is what was made of it.
    [[nodiscard]] bool neverExceeds(Value low, Value high, int steps = mostSteps) const {
        if (low == high) return true;
        if (steps == 0) return false;
        for (const int side : {0, 1}) {
            if (shrinks(low, side) && neverExceeds(operand(low, side), high, steps - 1)) return true;
            if (grows(high, side) && neverExceeds(low, operand(high, side), steps - 1)) return true;
        }
        return false;
    }

private:
    [[nodiscard]] Value operand(Value result, int side) const { return terms_[result.term].arguments[side]; }

    [[nodiscard]] bool liesIn(Value number, double low, double high) const {
        const auto rank = [&](double end) { return rankOf(number.type, ir::fromDouble(end)); };
        return isWithin(rangeOf_(number), withBothZeros({rank(low), rank(high), true}));
    }

    /// Whether the result is at most its operand on that side.
    [[nodiscard]] bool shrinks(Value result, int side) const {
        if (result.isConstant()) return false;
        const Term& term = terms_[result.term];
        const Value own = term.arguments[side];
        const Value other = term.arguments[1 - side];
        if (term.is(Operator::Multiply)) return liesIn(own, 0, HUGE_VAL) && liesIn(other, 0, 1);
        if (term.is(Operator::Add)) return liesIn(other, -HUGE_VAL, 0);
        if (side != 0) return false;
        if (term.is(Operator::Subtract)) return liesIn(other, 0, HUGE_VAL);
        if (term.is(Operator::Divide)) return liesIn(own, 0, HUGE_VAL) && liesIn(other, 1, HUGE_VAL);
        return term.is(IntrinsicOp::Floor) ||
               ((term.is(IntrinsicOp::Sin) || term.is(IntrinsicOp::Atan)) && liesIn(own, 0, HUGE_VAL));
    }

    /// Whether it is at least that operand.
    [[nodiscard]] bool grows(Value result, int side) const {
        if (result.isConstant()) return false;
        const Term& term = terms_[result.term];
        const Value other = term.arguments[1 - side];
        if (term.is(Operator::Multiply)) return liesIn(term.arguments[side], 0, HUGE_VAL) && liesIn(other, 1, HUGE_VAL);
        if (term.is(Operator::Add)) return liesIn(other, 0, HUGE_VAL);
        return side == 0 && term.is(IntrinsicOp::Ceil);
    }

    const Terms& terms_;
    const std::function<Interval(Value)>& rangeOf_;
};

} // namespace

Interval rangeByOrder(const Terms& terms, const Term& comparison, const std::function<Interval(Value)>& rangeOf) {
    const auto [left, right, unused] = comparison.arguments;
    const Order order(terms, rangeOf);
    if (comparison.op == Operator::Less && order.neverExceeds(right, left)) return {0, 0};
    const bool areNumbers = !rangeOf(left).nan && !rangeOf(right).nan;
    if (comparison.op == Operator::LessEqual && areNumbers && order.neverExceeds(left, right)) return {1, 1};
    return {0, 1};
}

} // namespace jhorn::solver::symbolic
