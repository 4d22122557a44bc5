#include "frontend/frontend.hpp"
#include "heapmodel/heap_model.hpp"
#include "heapmodel/refinement.hpp"
#include "ir/printer.hpp"
#include "solver/portfolio/climb.hpp"
#include "solver/portfolio/codec.hpp"
#include "solver/portfolio/scheduler.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace jhorn::solver {
namespace {

using heapmodel::Model;
using heapmodel::Precision;
using Precisions = std::vector<Precision>;

/// A program with these statements as its `main`, and `n` as its input.
ir::Program prepared(std::string_view statements) {
    ir::Program program = frontend::compileText(fmt::format(
        "public class Main {{ static class Box {{ int v; }} static class Node {{ int v; Node next; }}\n"
        "static Box deep(int d, int v) {{ if (d > 0) return deep(d - 1, v); Box b = new Box(); b.v = v; return b; }}\n"
        "public static void main(String[] args) {{ int n = org.sosy_lab.sv_benchmarks.Verifier.nondetInt(); {} }} }}",
        statements));
    heapmodel::prepare(program, {});
    return program;
}

Precision nextAfter(Precision tried, std::string_view statements, const std::string& layout) {
    return heapmodel::refinementsFor(prepared(statements), tried, {layout}).at(0);
}

TEST_CASE("what was read chooses the next precision") {
    const std::string_view array = "int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = i; assert a[0] == 0;";
    CHECK((nextAfter({Model::Class}, array, "int[]") == Precision{Model::Tracked}));
    CHECK((nextAfter({Model::Tracked}, array, "int[]") == Precision{.model = Model::Tracked, .inPairs = true}));
    CHECK(heapmodel::refinementsFor(prepared(array), {Model::Class}, {}).empty());

    const std::string_view list = "Node l = null; while (n-- > 0) { Node m = new Node(); m.next = l; l = m; }"
                                  "for (; l != null; l = l.next) assert l.v == 0;";
    CHECK((nextAfter({Model::Class}, list, "Node") == Precision{Model::Shape}));

    const std::string_view sites = "Box a = new Box(), b = new Box(); a.v = 1; assert (n > 0 ? a : b).v >= 0;";
    CHECK((nextAfter({Model::Class}, sites, "Box") == Precision{Model::Site}));

    const std::string_view callers = "assert deep(n, 1).v < deep(n, 2).v;";
    CHECK((nextAfter({Model::Site}, callers, "Box") == Precision{.model = Model::Site, .byCaller = true}));
}

TEST_CASE("a derivation leaves only the precisions that it calls for") {
    Climb climb({{Model::Class}, {Model::Site}, {Model::Shape}, {Model::Tracked}}, false);
    SUBCASE("in their order") {
        climb.refute({Model::Site}, {{Model::Tracked}, {Model::Class}});
        CHECK((climb.open() == Precisions{{Model::Tracked}}));
    }
    SUBCASE("none, if it read nothing") {
        climb.refute({Model::Class}, {});
        CHECK(climb.open().empty());
    }
    SUBCASE("but one of the shape model says nothing of the others") {
        climb.refute({Model::Shape}, {});
        CHECK(climb.open().size() == 3);
    }
    SUBCASE("and clauses without a heap need no finer one") {
        climb.stopAt({Model::Site});
        CHECK((climb.open() == Precisions{{Model::Class}, {Model::Site}}));
    }
}

TEST_CASE("a child's messages arrive whole and in order, before its result") {
    const ir::Program program = prepared("assert deep(n, 1).v == 1 : \"text\";");
    const std::string large(1 << 20, 'x');
    Scheduler scheduler({});
    scheduler.add({"teller", [&] {
                       for (const std::string& message : {encode(program), std::string(), large}) tellParent(message);
                       return std::string("done");
                   }});
    const auto next = [&] { return scheduler.next(Deadline::max()).value().outcome; };
    const ir::Program received = decodeProgram(next().text);
    REQUIRE(received.functions.size() == program.functions.size());
    for (std::size_t id = 0; id < program.functions.size(); ++id)
        CHECK(ir::printFunction(received, received.functions[id]) == ir::printFunction(program, program.functions[id]));
    CHECK(next().kind == Outcome::Kind::Told);
    CHECK(next().text == large);
    const Outcome last = next();
    CHECK(last.kind == Outcome::Kind::Returned);
    CHECK(last.text == "done");
}

} // namespace
} // namespace jhorn::solver
