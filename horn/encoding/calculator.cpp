#include "horn/encoding/calculator.hpp"

#include "horn/encoding/floats.hpp"
#include "horn/encoding/integers.hpp"

namespace jhorn::horn {
namespace {

// Larger values get a variable, which keeps terms shallow and their numbers far from overflow.
constexpr std::uint32_t largestFormula = 128;
constexpr std::size_t mostSummands = 8;
constexpr Integer largestCoefficient = powerOfTwo(40);
constexpr Integer largestConstant = powerOfTwo(66);
constexpr Integer farthestWindow = powerOfTwo(100);

} // namespace

Value Calculator::compute(const Computation& computation) {
    const auto* op = std::get_if<ir::Operator>(&computation.operation);
    if (op != nullptr && computation.operandType == ir::Type::Bool)
        return keptSmall(computeBoolean(*op, computation.operands[0].formula, computation.operands[1].formula));
    const bool floating = ir::isFloating(computation.operandType) || ir::isFloating(computation.resultType);
    return keptSmall(floating ? computeFloating(*this, computation) : computeIntegral(*this, computation));
}

Value Calculator::computeBoolean(ir::Operator op, Term a, Term b) {
    switch (op) {
    case ir::Operator::And: return Value::ofFormula(terms.all({a, b}));
    case ir::Operator::Or: return Value::ofFormula(terms.any({a, b}));
    case ir::Operator::Equal: return Value::ofFormula(terms.equivalent(a, b));
    case ir::Operator::Xor:
    case ir::Operator::NotEqual: return Value::ofFormula(terms.equivalent(a, terms.negation(b)));
    default: throw ir::InternalError("arithmetic on booleans");
    }
}

Value Calculator::select(Term condition, const Value& ifTrue, const Value& ifFalse) {
    if (condition == truth || ifTrue == ifFalse) return ifTrue;
    if (condition == falsity) return ifFalse;
    if (ifTrue.isBoolean())
        return keptSmall(Value::ofFormula(terms.choice(condition, ifTrue.formula, ifFalse.formula)));
    Value result = Value::ofNumber(Linear::of(terms.newInt(name_)), hull(ifTrue.range, ifFalse.range));
    require(terms.choice(condition, same(terms, result, ifTrue), same(terms, result, ifFalse)));
    return result;
}

Value Calculator::keptSmall(const Value& value) {
    const Linear& number = value.number;
    const bool large = value.isBoolean() ? terms.treeSize(value.formula) > largestFormula
                                         : number.summands.size() > mostSummands ||
                                               number.largestCoefficient() > largestCoefficient ||
                                               magnitude(number.constant) > largestConstant;
    if (!large) return value;
    Value named = value.isBoolean() ? Value::ofFormula(terms.newBool(name_))
                                    : Value{ir::none, Linear::of(terms.newInt(name_)), value.range};
    require(same(terms, named, value));
    return named;
}

Term Calculator::allFacts() const {
    std::vector<Term> formulas;
    formulas.reserve(facts_.size());
    for (const Fact& fact : facts_) formulas.push_back(fact.formula);
    return terms.all(std::move(formulas));
}

Value Calculator::fresh(const Interval& range) {
    Value value = Value::ofNumber(Linear::of(terms.newInt(name_)), range);
    require(terms.within(value.number, range));
    return value;
}

Value Calculator::guess(const Interval& range) {
    approximated_ |= !range.isPoint();
    return fresh(range);
}

/// The integers fall into windows as wide as the type. A sum reaches at most three, and solvers are far quicker with
/// a case for each than with a quotient.
Value Calculator::wrapped(const Value& value, ir::Type type) {
    const Interval target = numbersOf(type);
    if (target.contains(value.range)) return value;
    const Integer width = target.high - target.low + 1;
    const Integer firstWindow = floorDivide(value.range.low - target.low, width);
    const Integer lastWindow = floorDivide(value.range.high - target.low, width);
    const bool isNear = value.range.largestMagnitude() < farthestWindow;
    if (isNear && firstWindow == lastWindow) return value - exactly(firstWindow * width);

    Value result = Value::ofVariable(type, terms.newInt(name_));
    const Wrap wrap{within(value, target), same(terms, result, value)};
    std::vector<Term> cases;
    if (isNear && lastWindow - firstWindow <= 2) {
        for (Integer window = firstWindow; window <= lastWindow; ++window) {
            const Value shifted = value - exactly(window * width);
            cases.push_back(terms.all({within(shifted, target), same(terms, result, shifted)}));
        }
    } else {
        const Linear shifted = value.number - Linear::of(terms.newInt("turns")) * width;
        cases = {terms.all({wrap.fits, wrap.unchanged}),
                 terms.all({terms.negation(wrap.fits), terms.within(result.number, target),
                            terms.equal(result.number, shifted)})};
    }
    facts_.push_back({terms.any(std::move(cases)), wrap});
    return result;
}

Value Calculator::byCases(const Computation& computation, std::size_t operand) {
    const Value& split = computation.operands[operand];
    const Linear result = Linear::of(terms.newInt(name_));
    std::optional<Interval> range;
    std::vector<Term> cases;
    for (Integer number = split.range.low; number <= split.range.high; ++number) {
        Computation fixed = computation;
        fixed.operands[operand] = exactly(number);
        Calculator inner(terms, name_);
        const Value value = inner.compute(fixed);
        cases.push_back(
            terms.all({terms.equal(split.number, number), inner.allFacts(), terms.equal(result, value.number)}));
        range = hull(range.value_or(value.range), value.range);
    }
    require(terms.any(std::move(cases)));
    return Value::ofNumber(result, range.value_or(Interval{}));
}

Term Calculator::atMost(const Value& a, const Value& b) {
    const Interval difference = a.range - b.range;
    if (difference.high <= 0) return truth;
    return difference.low > 0 ? falsity : terms.atMost(a.number, b.number);
}

Term Calculator::equal(const Value& a, const Value& b) {
    return meet(a.range, b.range).isEmpty() ? falsity : terms.equal(a.number, b.number);
}

Term Calculator::within(const Value& value, const Interval& range) {
    if (meet(value.range, range).isEmpty()) return falsity;
    return terms.within(value.number, {range.low > value.range.low ? range.low : -infinity,
                                       range.high < value.range.high ? range.high : infinity});
}

Lemma lemmaFor(Terms& terms, Computation computation, const Value& result, std::span<const Interval> ranges) {
    Calculator calculator(terms);
    std::vector<Term> premises;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        Value& operand = computation.operands[i];
        const Interval range = meet(operand.range, ranges[i]);
        if (range.isEmpty()) return {truth, truth};
        premises.push_back(calculator.within(operand, range));
        operand = Value::ofNumber(operand.number, range);
    }
    const Value value = calculator.compute(computation);
    return {terms.all(std::move(premises)), terms.all({calculator.allFacts(), same(terms, result, value)})};
}

} // namespace jhorn::horn
