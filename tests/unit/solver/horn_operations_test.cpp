// The encoding of each operation admits Java's result, and where it claims to be exact, no other.
#include "horn/encoding/calculator.hpp"
#include "ir/arithmetic.hpp"
#include "ir/interpreter/numeric_intrinsics.hpp"
#include "solver/spacer/smt.hpp"

#include <array>
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <random>

namespace jhorn::horn {
namespace {

using ir::Bits;
using ir::Operator;
using ir::Type;

class Trials {
public:
    /// Small numbers, numbers near powers of two and the special floats are all likely.
    Bits draw(Type type) {
        if (type == Type::Bool) return below(2);
        if (ir::isFloating(type)) return ir::convert(Type::Double, type, ir::fromDouble(drawReal()));
        const auto near = static_cast<std::uint64_t>(below(7) - 3);
        const std::uint64_t power = std::uint64_t{1} << below(64);
        const std::array<std::uint64_t, 7> choices{
            near, near * 13, near + power, near - power, random_(), near + (1ULL << 31U), near + (1ULL << 63U)};
        return ir::wrap(type, static_cast<Bits>(choices.at(below(choices.size()))));
    }

    void check(Computation computation, const std::vector<ir::Operand>& given, Bits result) {
        std::vector<Term> inputs;
        std::vector<Interval> narrower;
        std::string description;
        for (const ir::Operand& operand : given) {
            Value value = Value::ofVariable(operand.type, newVariable(terms_, operand.type));
            inputs.push_back(same(terms_, value, Value::ofConstant(operand.type, operand.bits)));
            if (!value.isBoolean()) value = Value::ofNumber(value.number, rangeAround(operand));
            narrower.push_back(value.isBoolean() ? Interval{} : rangeAround(operand));
            description += fmt::format("{} in [{}, {}]; ", numberOf(operand.type, operand.bits), value.range.low,
                                       value.range.high);
            computation.operands.push_back(value);
        }
        CAPTURE(description);
        Calculator calculator(terms_);
        const Value value = calculator.compute(computation);
        const Term isJavas = same(terms_, value, Value::ofConstant(computation.resultType, result));
        if (!value.isBoolean()) REQUIRE(value.range.contains(numberOf(computation.resultType, result)));
        inputs.push_back(calculator.allFacts());
        if (calculator.approximated()) {
            const Lemma lemma = lemmaFor(terms_, computation, value, narrower);
            inputs.insert(inputs.end(), {lemma.premise, lemma.conclusion});
        } else {
            REQUIRE(smt_.refutes(terms_.all({terms_.all(inputs), terms_.negation(isJavas)})));
        }
        REQUIRE(smt_.solve(terms_.all({terms_.all(inputs), isJavas}), {}).has_value());
    }

    void checkOperator(Operator op, Type type, int count) {
        const bool shifts = op >= Operator::ShiftLeft && op <= Operator::ShiftRightUnsigned;
        const Type rightType = shifts ? Type::Int : type;
        const Type resultType = ir::isComparison(op) ? Type::Bool : ir::promoted(type);
        CAPTURE(static_cast<int>(op));
        CAPTURE(static_cast<int>(type));
        for (int trial = 0; trial < count; ++trial) {
            const Bits left = draw(type);
            const Bits right = below(8) == 0 && !shifts ? left : draw(rightType);
            if (ir::isIntegral(type) && right == 0 && (op == Operator::Divide || op == Operator::Remainder)) continue;
            check({op, type, resultType}, {ir::constant(type, left), ir::constant(rightType, right)},
                  ir::evaluate(op, type, left, right));
        }
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

    double drawReal() {
        const std::array<double, 10> sizes{0,      1,    0.5,     below(100) / 7.0, std::ldexp(1.5, below(140) - 70),
                                           5e-324, 3e38, 1.7e308, INFINITY,         NAN};
        return sizes.at(below(sizes.size())) * (below(2) == 0 ? 1 : -1);
    }

    /// A constant, a few values, a wide range or the whole type.
    Interval rangeAround(const ir::Operand& operand) {
        const Interval point = Interval::point(numberOf(operand.type, operand.bits));
        const Interval all = numbersOf(operand.type);
        switch (below(4)) {
        case 0: return point;
        case 1: return meet(all, point + Interval{-below(3), below(3)});
        case 2: return hull(point, Interval::point(numberOf(operand.type, draw(operand.type))));
        default: return all;
        }
    }

    std::mt19937_64 random_{1}; // NOLINT(bugprone-random-generator-seed): the trials must repeat.
    Terms terms_;
    solver::Smt smt_{terms_, solver::Deadline::max()};
};

constexpr int trials = 20;

std::vector<Operator> operatorsFrom(Operator first, Operator last) {
    std::vector<Operator> operators;
    for (int op = static_cast<int>(first); op <= static_cast<int>(last); ++op)
        operators.push_back(static_cast<Operator>(op));
    return operators;
}

TEST_CASE("the clauses admit the result of each operator on integers") {
    Trials each;
    for (const Type type : {Type::Byte, Type::Int, Type::Long})
        for (const Operator op : operatorsFrom(Operator::Add, Operator::LessEqual))
            each.checkOperator(op, type, trials);
}

TEST_CASE("the clauses admit the result of each operator on booleans") {
    Trials each;
    for (const Operator op : {Operator::And, Operator::Or, Operator::Xor, Operator::Equal, Operator::NotEqual})
        each.checkOperator(op, Type::Bool, trials);
}

TEST_CASE("the clauses admit the result of each operator on floats") {
    Trials each;
    for (const Type type : {Type::Float, Type::Double}) {
        for (const Operator op : operatorsFrom(Operator::Add, Operator::Remainder))
            each.checkOperator(op, type, 3 * trials);
        for (const Operator op : operatorsFrom(Operator::Equal, Operator::LessEqual))
            each.checkOperator(op, type, trials);
    }
}

TEST_CASE("the clauses admit the result of each cast") {
    Trials each;
    const std::array types{Type::Byte, Type::Char, Type::Short, Type::Int, Type::Long, Type::Float, Type::Double};
    for (const Type from : types) {
        for (const Type to : types) {
            CAPTURE(static_cast<int>(from));
            CAPTURE(static_cast<int>(to));
            for (int trial = 0; trial < trials / 2; ++trial) {
                const Bits value = each.draw(from);
                each.check({Cast{}, from, to}, {ir::constant(from, value)}, ir::convert(from, to, value));
            }
        }
    }
}

TEST_CASE("the clauses admit the result of each function of Math") {
    Trials each;
    for (int index = static_cast<int>(ir::IntrinsicOp::Sqrt); index <= static_cast<int>(ir::IntrinsicOp::Hypot);
         ++index) {
        const auto op = static_cast<ir::IntrinsicOp>(index);
        CAPTURE(index);
        for (int trial = 0; trial < trials / 2; ++trial) {
            const Bits value = each.draw(Type::Double);
            each.check({op, Type::Double, Type::Double}, {ir::constant(Type::Double, value)},
                       ir::evaluateNumeric(op, value).value);
        }
    }
}

} // namespace
} // namespace jhorn::horn
