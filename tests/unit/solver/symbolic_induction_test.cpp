// Beside the exact explorers, a wrong proof by induction could hide behind their finding the failure first.
#include "frontend/frontend.hpp"
#include "solver/symbolic/execution/induction.hpp"

#include <doctest/doctest.h>

namespace jhorn::solver::symbolic {
namespace {

Induction attempt(const std::string& name, Precision precision) {
    const ir::Program program = frontend::compile({.paths = {"tests/programs/symbolic/" + name + ".java"}}).program;
    World world(program);
    return proveByInduction(world, precision, std::numeric_limits<std::clock_t>::max());
}

TEST_CASE("induction proves each safe loop and fails on its twin") {
    for (const std::string name : {"EndlessNeighbour", "LateChange", "LoopOverArray", "LoopOverText", "SharedString"}) {
        INFO(name);
        CHECK(attempt(name, {1, 500'000}) == Induction::Proved);
        CHECK(attempt(name + "Bug", {1, 500'000}) == Induction::Failed);
        CHECK(attempt(name + "Bug", {1, 0}) == Induction::Failed);
    }
}

} // namespace
} // namespace jhorn::solver::symbolic
