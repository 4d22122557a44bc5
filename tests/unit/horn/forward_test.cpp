#include "horn/forward/cases.hpp"
#include "horn/output/java_expression.hpp"

#include <array>
#include <doctest/doctest.h>
#include <random>

namespace jhorn::horn {
namespace {

struct Fixture {
    [[nodiscard]] Summary summaryOf(const State& state) const { return *Summary::of(terms, state, variables); }

    [[nodiscard]] Summary pointAt(std::array<Integer, 3> values) const {
        State state;
        for (std::size_t i = 0; i < values.size(); ++i)
            REQUIRE(state.assume(Linear::of(variables[i]), Interval::point(values[i])));
        return summaryOf(state);
    }

    std::vector<State> assuming(Term formula) const {
        std::vector<State> states;
        assume(terms, {}, formula, states);
        return states;
    }

    std::string print(Term formula) const { return printAsJava(terms, formula).value_or("unprintable"); }

    Terms terms;
    std::vector<Term> variables{terms.newInt("x"), terms.newInt("y"), terms.newInt("z")};
    Linear x = Linear::of(variables[0]);
    Linear y = Linear::of(variables[1]);
    Linear z = Linear::of(variables[2]);
};

TEST_CASE_FIXTURE(Fixture, "equal formulas are one term") {
    CHECK(terms.atMost(x * 2, y * 2 + 1) == terms.atMost(x, y));
    CHECK(terms.equal(x, y) == terms.equal(y, x));
    CHECK(terms.negation(terms.less(x, y)) == terms.atMost(y, x));
    CHECK(terms.equal(x * 2, 1) == falsity);
    CHECK(terms.any({terms.less(x, y), terms.atMost(y, x)}) == truth);
}

TEST_CASE_FIXTURE(Fixture, "formulas print as Java") {
    CHECK(print(terms.less(x, y)) == "x < y");
    CHECK(print(terms.atMost(0, x)) == "x >= 0");
    CHECK(print(terms.equal(x * 50 + y, z)) == "z == 50 * x + y");
    CHECK(print(terms.all({terms.atMost(x, powerOfTwo(40)), terms.any({terms.equal(y, 0), terms.equal(y, 42)})})) ==
          "x <= 1099511627776L && (y == 0 || y == 42)");
    const Linear tag = Linear::of(terms.newInt("next#tag"));
    CHECK(print(terms.negation(terms.equal(tag, 0))) == "next != null");
    CHECK(print(terms.equal(tag, 2)) == "unprintable");
}

TEST_CASE_FIXTURE(Fixture, "a state chains comparisons") {
    CHECK(assuming(terms.all({terms.less(x, y), terms.atMost(y, z), terms.atMost(z, x)})).empty());
    CHECK(assuming(terms.all({terms.atMost(x, y), terms.atMost(y, z), terms.atMost(z, x)})).size() == 1);
    const std::vector<State> apart = assuming(terms.all({terms.negation(terms.equal(x, y)), terms.atMost(y, x)}));
    CHECK(apart.at(0).rangeOf(x - y) == Interval::atLeast(1));
}

TEST_CASE_FIXTURE(Fixture, "a join keeps the line through two points") {
    const Summary line = pointAt({0, 1, 5}).joined(pointAt({2, 5, 5}));
    CHECK(line.includes(pointAt({1, 3, 5})));
    CHECK_FALSE(line.includes(pointAt({1, 2, 5})));
}

TEST_CASE_FIXTURE(Fixture, "cases give up a counter before a flag") {
    Cases cases(4);
    for (int counter = 0; counter < 20; ++counter) cases.add(pointAt({counter, counter < 2 ? 42 : 0, 0}), 0);
    REQUIRE(cases.all().size() == 2);
    for (const Cases::Case& each : cases.all()) CHECK(each.summary.ranges()[1].isPoint());
}

TEST_CASE_FIXTURE(Fixture, "a state keeps every point that satisfies what it assumed") {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the trials must repeat.
    const auto near = [&](int limit) { return static_cast<int>(random() % (2 * limit + 1)) - limit; };
    for (int trial = 0; trial < 2000; ++trial) {
        const std::array<Integer, 3> point{near(5), near(5), near(5)};
        State state;
        for (int i = 0; i < 5; ++i) {
            const std::array<Integer, 3> factors{near(1), near(1), near(2)};
            const Integer value = factors[0] * point[0] + factors[1] * point[1] + factors[2] * point[2];
            REQUIRE(state.assume(x * factors[0] + y * factors[1] + z * factors[2],
                                 {value - magnitude(near(2)), value + magnitude(near(2))}));
        }
        const Summary summary = summaryOf(state);
        REQUIRE(summary.includes(pointAt(point)));
        const Summary other = pointAt({near(9), near(9), near(9)});
        const Summary both = summary.joined(other);
        REQUIRE((both.includes(pointAt(point)) && both.includes(other)));
    }
}

} // namespace
} // namespace jhorn::horn
