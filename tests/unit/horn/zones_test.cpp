#include "horn/zones/knowledge.hpp"

#include <doctest/doctest.h>

#include <array>
#include <random>

namespace jhorn::horn {
namespace {

struct Variables {
    Linear fresh() { return Linear::of(terms.newInt()); }

    [[nodiscard]] Knowledge knowing(std::initializer_list<Term> formulas) const {
        Knowledge known(terms);
        for (const Term formula : formulas) REQUIRE(known.assume(formula));
        return known;
    }

    Terms terms;
    Linear x = fresh();
    Linear y = fresh();
    Linear z = fresh();
};

TEST_CASE_FIXTURE(Variables, "a zone knows the shortest way between any two variables") {
    constexpr std::size_t count = 20; // More than it has room for at first.
    std::mt19937 random(1);           // NOLINT(bugprone-random-generator-seed): tests must repeat.
    std::array<Term, count> variables{Zone::origin};
    for (Term& variable : std::span(variables).subspan(1)) variable = terms.newInt();
    for (int round = 0; round < 20; ++round) {
        Zone zone;
        std::array<std::array<Integer, count>, count> shortest{};
        for (std::size_t a = 0; a < count; ++a)
            for (std::size_t b = 0; b < count; ++b) shortest[a][b] = a == b ? 0 : infinity;
        for (int added = 0; added < 60; ++added) {
            const std::size_t left = random() % count;
            const std::size_t right = random() % count;
            const Integer most = static_cast<Integer>(random() % 12) - 2;
            const bool isPossible = shortest[right][left] + most >= 0;
            REQUIRE(zone.add({variables[left], variables[right], most}) == isPossible);
            if (!isPossible) break;
            for (std::size_t a = 0; a < count; ++a)
                for (std::size_t b = 0; b < count; ++b) {
                    if (shortest[a][left] != infinity && shortest[right][b] != infinity)
                        shortest[a][b] = std::min(shortest[a][b], shortest[a][left] + most + shortest[right][b]);
                    REQUIRE((zone.rangeOf(variables[a], variables[b]).high == shortest[a][b]));
                }
        }
    }
}

TEST_CASE_FIXTURE(Variables, "a minimum has the bounds that both its operands have") {
    const Linear least = fresh();
    const Knowledge known = knowing({terms.less(z, x), terms.less(z, y),
                                     terms.choice(terms.less(x, y), terms.equal(least, x), terms.equal(least, y))});
    CHECK(known.entails(terms.all({terms.less(z, least), terms.atMost(least, x), terms.atMost(least, y)})));
    CHECK(!known.entails(terms.atMost(x, least)));
}

TEST_CASE_FIXTURE(Variables, "a disjunction waits until one side is left") {
    Knowledge known = knowing({terms.any({terms.less(x, y), terms.equal(z, 0)})});
    CHECK(!known.truthOf(terms.equal(z, 0)));
    REQUIRE(known.assume(terms.less(y, x)));
    CHECK(known.truthOf(terms.equal(z, 0)) == true);
}

TEST_CASE_FIXTURE(Variables, "a join finds the sum that both sides keep") {
    Knowledge known = knowing({terms.equal(x, 0), terms.equal(y, z)});
    const Knowledge other = knowing({terms.equal(x, 1), terms.equal(y + 1, z)});
    CHECK(known.join(other));
    CHECK(!known.join(other));
    CHECK(!known.entails(terms.atMost(z, y)));
    CHECK(!known.assume(terms.negation(terms.equal(x + y, z))));
}

} // namespace
} // namespace jhorn::horn
