// Simplification, ranges and knowledge decide without a solver, so each is checked against plain evaluation.
#include "ir/interpreter/numeric_intrinsics.hpp"
#include "solver/symbolic/execution/paged_vector.hpp"
#include "solver/symbolic/terms/floating_order.hpp"
#include "solver/symbolic/terms/ranges.hpp"
#include "symbolic_support.hpp"

#include <doctest/doctest.h>

namespace jhorn::solver::symbolic {
namespace {

bool holds(const Interval& range, Type type, Bits value) {
    return !meet(range, pointOf(type, value)).isEmpty();
}

/// Random expressions over a few inputs, each with the value that it must have under one model.
struct Expressions : Workbench {
    struct Known {
        Value value;
        Bits expected;
    };

    Dice& dice;
    Model model;
    std::map<Type, std::vector<Known>> pool;

    explicit Expressions(Dice& source) : dice(source) {
        for (const Type type :
             {Type::Bool, Type::Bool, Type::Byte, Type::Char, Type::Int, Type::Long, Type::Float, Type::Double}) {
            const Value input = terms.input(type);
            pool[input.type].push_back({input, model[input.term] = dice.value(type)});
        }
        feasibility.evaluator.use(std::make_shared<Model>(model));
    }

    Known any(Type type) {
        if (dice.below(3) != 0) return dice.among(pool[type]);
        const Bits bits = dice.value(type);
        return {constantOf(type, bits), bits};
    }

    Known grow() {
        const Type type =
            dice.among(std::array{Type::Bool, Type::Int, Type::Int, Type::Long, Type::Float, Type::Double});
        const Known a = any(type);
        const Known b = any(type);
        Known made = a;
        if (dice.below(3) == 0) {
            const Known condition = any(Type::Bool);
            made = {terms.select(condition.value, a.value, b.value), condition.expected != 0 ? a.expected : b.expected};
        } else if (type != Type::Bool && dice.below(6) == 0) {
            const auto to = static_cast<Type>(static_cast<std::size_t>(Type::Byte) + dice.below(7));
            made = {terms.convert(to, a.value), ir::convert(type, to, a.expected)};
        } else {
            const Operator op =
                type == Type::Bool ? dice.among(std::array{Operator::And, Operator::Or, Operator::Xor, Operator::Equal})
                                   : dice.among(operatorsOn(type));
            made = {terms.binary(op, a.value, b.value), evaluateTotally(op, type, a.expected, b.expected)};
        }
        return pool[made.value.type].emplace_back(made);
    }
};

TEST_CASE("simplified terms keep their values, lie in their ranges and have exactly one case") {
    Dice dice;
    for (int round = 0; round < 1000; ++round) {
        Expressions expressions(dice);
        Evaluator& evaluator = expressions.feasibility.evaluator;
        for (int count = 0; count < 150; ++count) {
            const auto [value, expected] = expressions.grow();
            REQUIRE(pointOf(value.type, evaluator.valueOf(value)) == pointOf(value.type, expected));
            REQUIRE(holds(expressions.terms.rangeOf(value), value.type, expected));
            std::vector<Case> cases = expressions.terms.casesOf(value);
            if (cases.empty()) continue;
            std::erase_if(cases, [&](const Case& each) { return !evaluator.holds(each.guard); });
            REQUIRE(cases.size() == 1);
            REQUIRE(pointOf(value.type, cases.front().value.bits) == pointOf(value.type, expected));
        }
    }
}

TEST_CASE("what is known on a path holds for a run that takes it") {
    Dice dice;
    for (int round = 0; round < 1000; ++round) {
        Expressions expressions(dice);
        for (int count = 0; count < 100; ++count) expressions.grow();
        Path* path = expressions.paths.root();
        for (const auto& [condition, expected] : expressions.pool[Type::Bool]) {
            const Value taken = expected != 0 ? condition : negated(condition);
            expressions.knowledge.moveTo(expressions.paths.extend(path, negated(taken))); // To be undone.
            path = expressions.paths.extend(path, taken);
            REQUIRE(expressions.knowledge.moveTo(path));
        }
        for (const auto& [type, values] : expressions.pool)
            for (const auto& [value, expected] : values)
                REQUIRE(holds(expressions.knowledge.rangeOf(value), type, expected));
    }
}

TEST_CASE("the range of a Math function holds its result however a JVM rounds") {
    Dice dice;
    for (int code = static_cast<int>(IntrinsicOp::Sqrt); code <= static_cast<int>(IntrinsicOp::Hypot); ++code) {
        const Term term{.kind = Kind::Intrinsic, .type = Type::Double, .intrinsic = static_cast<IntrinsicOp>(code)};
        INFO(ir::nameOf(term.intrinsic));
        for (int count = 0; count < 3000; ++count) {
            const auto around = [&](Bits value) {
                const Interval ends = join(pointOf(Type::Double, dice.value(Type::Double)),
                                           pointOf(Type::Double, dice.value(Type::Double)));
                return join(pointOf(Type::Double, value), dice.below(4) == 0 ? Interval{} : ends);
            };
            const Bits x = dice.value(Type::Double);
            const Bits y = dice.value(Type::Double);
            const Interval range = rangeOf(term, {around(x), around(y), Interval{}});
            const auto [result, exact] = ir::evaluateNumeric(term.intrinsic, x, y);
            INFO(ir::toDouble(x), ", ", ir::toDouble(y));
            REQUIRE(holds(range, Type::Double, result));
            if (exact || std::abs(ir::toDouble(result)) <= 4) continue;
            const auto bracket = ir::bracketOf(term.intrinsic, x, y);
            for (const double other : {bracket ? bracket->first : ir::toDouble(result - 3),
                                       bracket ? bracket->second : ir::toDouble(result + 3)})
                if (!std::isnan(other)) REQUIRE(holds(range, Type::Double, ir::fromDouble(other)));
        }
    }
}

TEST_CASE("what follows from the order of floating-point results holds for all operands") {
    Dice dice;
    int decided = 0;
    for (int round = 0; round < 20'000; ++round) {
        Workbench bench;
        Terms& terms = bench.terms;
        Model model;
        const auto anyInput = [&] {
            const Value input = terms.input(Type::Double);
            model[input.term] = dice.value(Type::Double);
            return input;
        };
        const auto derived = [&](Value number) {
            using enum IntrinsicOp;
            if (dice.below(4) == 0)
                return terms.intrinsic(dice.among(std::array{Sin, Atan, Floor, Ceil}), Type::Double, number);
            const auto op = static_cast<Operator>(dice.below(4));
            return dice.below(2) == 0 ? terms.binary(op, number, anyInput()) : terms.binary(op, anyInput(), number);
        };
        const Value shared = anyInput();
        const Value left = derived(derived(shared));
        const Value test = terms.binary(dice.among(std::array{Operator::Less, Operator::LessEqual}), left,
                                        dice.below(2) == 0 ? shared : derived(shared));
        Evaluator& evaluator = bench.feasibility.evaluator;
        evaluator.use(std::make_shared<Model>(model));
        const Interval range = rangeByOrder(terms, terms[test.term],
                                            [&](Value each) { return pointOf(each.type, evaluator.valueOf(each)); });
        decided += range.isPoint() ? 1 : 0;
        REQUIRE(range.contains(evaluator.valueOf(test)));
    }
    CHECK(decided > 500);
}

TEST_CASE("a paged vector is independent of its copies, and knows where it differs from them") {
    Dice dice;
    std::array<PagedVector<std::size_t>, 3> vectors;
    std::array<std::map<std::size_t, std::size_t>, 3> expected;
    for (int round = 0; round < 2000; ++round) {
        const std::size_t a = dice.below(3);
        const std::size_t b = dice.below(3);
        const std::size_t index = dice.below(std::size_t{2} << dice.below(1 + round / 80));
        vectors[a].edit(index) = expected[a][index] = dice.below(3);
        expected[b].try_emplace(index);
        if (dice.below(20) == 0) {
            vectors[a] = vectors[b];
            expected[a] = expected[b];
        } else if (dice.below(50) == 0) {
            vectors[b] = {};
            expected[b].clear();
        }
        for (const auto& [place, value] : expected[b]) expected[a].try_emplace(place);
        std::vector<std::size_t> differences;
        for (const auto& [place, value] : expected[a]) {
            REQUIRE(vectors[a][place] == value);
            if (value != vectors[b][place]) differences.push_back(place);
        }
        REQUIRE(vectors[a].differencesFrom(vectors[b]) == differences);
    }
}

TEST_CASE_FIXTURE(Workbench, "paths that all merge again give back the path they forked from") {
    Dice dice;
    for (int round = 0; round < 200; ++round) {
        std::vector<Path*> open{paths.root()};
        const auto takeOne = [&] {
            std::swap(open[dice.below(open.size())], open.back());
            Path* taken = open.back();
            open.pop_back();
            return taken;
        };
        for (int forks = 0; forks < 12 || open.size() > 1;) {
            Path* first = takeOne();
            if (forks < 12 && (open.empty() || dice.below(3) != 0)) {
                const Value condition = terms.input(Type::Bool);
                open.insert(open.end(), {paths.extend(first, condition), paths.extend(first, negated(condition))});
                ++forks;
            } else {
                open.push_back(paths.unite(first, takeOne()).path);
            }
        }
        REQUIRE(open.front() == paths.root());
    }
}

} // namespace
} // namespace jhorn::solver::symbolic
