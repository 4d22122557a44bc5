// Beside the exact explorers, a wrong proof by induction could hide behind their finding the failure first.
#include "frontend/frontend.hpp"
#include "solver/symbolic/execution/induction.hpp"

#include <doctest/doctest.h>

namespace jhorn::solver::symbolic {
namespace {

Induction attempt(const std::string& name, Precision precision) {
    const ir::Program program = frontend::compile({.paths = {"tests/programs/symbolic/" + name + ".java"}}).program;
    World world(program);
    constexpr std::clock_t never = std::numeric_limits<std::clock_t>::max();
    // An earlier attempt shows which characters are searched for.
    if (precision.factsOnTexts) proveByInduction(world, {1, 0}, never);
    return proveByInduction(world, precision, never);
}

TEST_CASE("induction proves each safe loop and fails on its twin") {
    for (const std::string name : {"EndlessNeighbour", "LateChange", "LoopOverArray", "LoopOverText", "SharedString"}) {
        INFO(name);
        CHECK(attempt(name, {1, 500'000}) == Induction::Proved);
        CHECK(attempt(name + "Bug", {1, 500'000}) == Induction::Failed);
        CHECK(attempt(name + "Bug", {1, 0}) == Induction::Failed);
    }
}

TEST_CASE("facts on texts prove each safe loop and fail on its twin") {
    for (const std::string name : {"EscapedMarkup", "KeptBeginning"}) {
        INFO(name);
        CHECK(attempt(name, {1, 100'000, true}) == Induction::Proved);
        CHECK(attempt(name + "Bug", {1, 100'000, true}) == Induction::Failed);
    }
}

TEST_CASE("a library loop that is skipped gives equal results for equal arguments only") {
    CHECK(attempt("ParsedTwice", {1, 0, false, true}) == Induction::Proved);
    CHECK(attempt("ParsedTwiceBug", {1, 0, false, true}) == Induction::Failed);
}

} // namespace
} // namespace jhorn::solver::symbolic
