// Z3 must give each operation the value that the interpreter gives it, and no other.
#include "ir/interpreter/numeric_intrinsics.hpp"
#include "solver/symbolic/feasibility/lemmas.hpp"
#include "symbolic_support.hpp"

#include <doctest/doctest.h>

namespace jhorn::solver::symbolic {
namespace {

constexpr int samples = 40;

struct Sample {
    Value result;
    Bits expected;
};

struct Encoding : Workbench {
    BitSolver solver{terms};
    Dice dice;

    /// An input that only the solver knows to have this value, so that nothing is folded on the way.
    Value hidden(Type type, Bits value) {
        const Value input = terms.input(type);
        solver.confine(input.term, pointOf(type, value));
        return input;
    }

    void agreesWithInterpreter(auto makeSample) {
        solver.reset(ample, Detail::Full, true);
        Value all = truth(true);
        for (int count = 0; count < samples; ++count) {
            const Sample sample = makeSample();
            all = terms.both(all, terms.identical(sample.result, constantOf(sample.result.type, sample.expected)));
        }
        CHECK(solver.check(all) == Status::Feasible);
        CHECK(solver.check(negated(all)) == Status::Infeasible);
    }

    /// A NaN has many bit patterns, which would leave the solver a whole circuit to reason about.
    Value operand(Type type, Bits value) {
        return pointOf(type, value).nan ? constantOf(type, value) : hidden(type, value);
    }
};

TEST_CASE_FIXTURE(Encoding, "Z3 computes every operator as Java does") {
    for (const Type type : numberTypes)
        for (const Operator op : operatorsOn(type)) {
            if (op == Operator::Remainder && ir::isFloating(type)) continue; // It is opaque.
            INFO("type ", static_cast<int>(type), ", operator ", static_cast<int>(op));
            agreesWithInterpreter([&] {
                const Bits a = dice.value(type);
                const Bits b = dice.value(type);
                return Sample{terms.binary(op, operand(type, a), operand(type, b)), evaluateTotally(op, type, a, b)};
            });
        }
}

TEST_CASE_FIXTURE(Encoding, "Z3 computes every cast as Java does") {
    constexpr std::array types{Type::Byte, Type::Char, Type::Short, Type::Int, Type::Long, Type::Float, Type::Double};
    for (const Type from : types)
        for (const Type to : types) {
            INFO("from ", static_cast<int>(from), " to ", static_cast<int>(to));
            agreesWithInterpreter([&] {
                const Bits a = dice.value(from);
                return Sample{terms.convert(to, hidden(from, a)), ir::convert(from, to, a)};
            });
        }
}

TEST_CASE_FIXTURE(Encoding, "Z3 computes every exact numeric intrinsic as Java does") {
    using enum IntrinsicOp;
    const std::array<std::tuple<IntrinsicOp, Type, Type>, 8> signatures{{{FloatToBits, Type::Float, Type::Int},
                                                                         {BitsToFloat, Type::Int, Type::Float},
                                                                         {DoubleToBits, Type::Double, Type::Long},
                                                                         {BitsToDouble, Type::Long, Type::Double},
                                                                         {Sqrt, Type::Double, Type::Double},
                                                                         {Floor, Type::Double, Type::Double},
                                                                         {Ceil, Type::Double, Type::Double},
                                                                         {Rint, Type::Double, Type::Double}}};
    for (const auto& [op, from, to] : signatures) {
        INFO(ir::nameOf(op));
        agreesWithInterpreter([&] {
            const Bits a = dice.value(from);
            return Sample{terms.intrinsic(op, to, operand(from, a)), ir::evaluateNumeric(op, a).value};
        });
    }
}

// With the operands fixed, Z3 folds; here it must build and search its circuits.
TEST_CASE_FIXTURE(Encoding, "Z3's floating-point circuits agree with Java") {
    const auto check = [&](Type type, auto build) {
        solver.reset(ample, Detail::Full, true);
        const Value input = terms.input(type);
        const Value result = build(input);
        Value wrong = truth(false);
        for (int count = 0; count < samples; ++count) {
            const Value operand = constantOf(type, dice.value(type));
            const Value differs = negated(terms.identical(result, build(operand)));
            wrong = terms.either(wrong, terms.both(terms.identical(input, operand), differs));
        }
        CHECK(solver.check(wrong) == Status::Infeasible);
    };
    for (const Type from : numberTypes)
        for (const Type to : numberTypes) check(from, [&](Value x) { return terms.convert(to, x); });
    for (const IntrinsicOp op : {IntrinsicOp::Floor, IntrinsicOp::Ceil, IntrinsicOp::Rint})
        check(Type::Double, [&](Value x) { return terms.intrinsic(op, Type::Double, x); });
    for (const Operator op : {Operator::Add, Operator::Multiply, Operator::Divide})
        check(Type::Float, [&](Value x) { return terms.binary(op, x, constantOf(Type::Float, ir::fromDouble(1.5))); });
}

TEST_CASE_FIXTURE(Encoding, "what is stated of a division holds for all operands") {
    for (const Type type : numberTypes) {
        const Value a = terms.input(type);
        const Value b = terms.input(type);
        const Value axiom = axiomOf(terms.binary(Operator::Divide, a, b).term, terms, sequences);
        for (int count = 0; count < 20'000; ++count) {
            feasibility.evaluator.use(
                std::make_shared<Model>(Model{{a.term, dice.value(type)}, {b.term, dice.value(type)}}));
            REQUIRE(feasibility.evaluator.holds(axiom));
        }
    }
}

TEST_CASE_FIXTURE(Workbench, "the lemmas that correct a wrong guess hold for all operands") {
    Dice dice;
    const Value a = terms.input(Type::Double);
    const Value b = terms.input(Type::Double);
    const auto anyOperands = [&] {
        return Model{{a.term, dice.value(Type::Double)}, {b.term, dice.value(Type::Double)}};
    };
    for (const Value result :
         {terms.binary(Operator::Multiply, a, b), terms.binary(Operator::Multiply, a, a),
          terms.binary(Operator::Divide, a, b), terms.binary(Operator::Remainder, a, b),
          terms.intrinsic(IntrinsicOp::Atan2, Type::Double, a, b),
          terms.intrinsic(IntrinsicOp::Pow, Type::Double, a, b), terms.intrinsic(IntrinsicOp::Cos, Type::Double, a)}) {
        Value all = truth(true);
        for (int count = 0; count < 50; ++count) {
            Model guess = anyOperands();
            guess[result.term] = dice.value(Type::Double);
            feasibility.evaluator.use(std::make_shared<Model>(guess));
            const Corrections corrections(terms, sequences, feasibility.evaluator, {&result.term, 1});
            for (const Value lemma : corrections.lemmas) all = terms.both(all, lemma);
        }
        REQUIRE(!all.isConstant());
        for (int count = 0; count < 1000; ++count) {
            feasibility.evaluator.use(std::make_shared<Model>(anyOperands()));
            REQUIRE(feasibility.evaluator.holds(all));
        }
    }
}

TEST_CASE_FIXTURE(Workbench, "a floating-point remainder is exact, and an inexact function is not") {
    const auto real = [](double value) { return constantOf(Type::Double, ir::fromDouble(value)); };
    const Value x = terms.input(Type::Double);
    const Value rest = terms.binary(Operator::Remainder, x, real(2));
    CHECK(check({terms.equal(x, real(-7.5)), negated(terms.equal(rest, real(-1.5)))}) == Status::Infeasible);
    CHECK(check({terms.lessEqual(real(2), rest)}) == Status::Infeasible);
    CHECK(check({terms.less(real(1.9), rest)}) == Status::Feasible);

    const Value sine = terms.intrinsic(IntrinsicOp::Sin, Type::Double, real(1));
    CHECK(check({terms.equal(sine, real(std::sin(1.0)))}) == Status::Feasible);
    CHECK(check({negated(terms.equal(sine, real(std::sin(1.0))))}) == Status::Undecided);
    CHECK(check({terms.less(sine, real(0.84))}) == Status::Infeasible);
    CHECK(terms.intrinsic(IntrinsicOp::Pow, Type::Double, real(2), real(10)) == real(1024));
}

} // namespace
} // namespace jhorn::solver::symbolic
