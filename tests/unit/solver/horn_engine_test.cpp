#include "frontend/frontend.hpp"
#include "heapmodel/heap_model.hpp"
#include "horn/encoding/encoder.hpp"
#include "horn/forward/analysis.hpp"
#include "horn/output/smtlib.hpp"
#include "solver/spacer/horn_engine.hpp"
#include "solver/spacer/smt.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <z3.h>

namespace jhorn::solver {
namespace {

/// A program with these statements as its `main`, and `any()` as its inputs.
struct Example {
    explicit Example(std::string_view statements, std::string_view members = "", const heapmodel::Options& options = {})
        : exact(frontend::compileText(fmt::format(
              "public class Main {{ static int any() {{ return org.sosy_lab.sv_benchmarks.Verifier.nondetInt(); }} {}\n"
              "public static void main(String[] args) {{ {} }} }}",
              members, statements))),
          abstracted(heapmodel::abstractHeap(heapmodel::placePullsAndPushes(exact, options).program, options)) {}

    [[nodiscard]] Answer solve(const HornRequest& request = {}) const {
        return solveClauses(abstracted, exact, request);
    }

    ir::Program exact;
    ir::Program abstracted;
};

std::string answerOfZ3(const std::string& script) {
    Z3_context context = Z3_mk_context(nullptr);
    Z3_set_error_handler(context, nullptr);
    std::string answer = Z3_eval_smtlib2_string(context, script.c_str());
    Z3_del_context(context);
    return answer;
}

constexpr std::string_view counting = "int n = any(), i = 0; while (i < n) i++; assert i >= 0;";

TEST_CASE("a model counts only if it satisfies every clause and excludes failure") {
    const Example example(counting);
    horn::Terms terms;
    horn::System system = horn::encode(example.abstracted, terms);
    Smt smt(terms, Deadline::max());
    horn::Model model = horn::analyse(system, horn::Effort::Convex).facts;
    CHECK(smt.proves(system, model));
    CHECK(answerOfZ3(horn::printCertificate(system, model, example.abstracted)) == "unsat\n");

    REQUIRE(system.predicates.at(1).role == horn::Role::Loop);
    const horn::Linear counter = horn::Linear::of(system.predicates[1].parameters.back());
    // Too weak for the assert, false at the start, and not kept by the loop.
    for (const horn::Term wrong : {horn::truth, terms.less(0, counter), terms.within(counter, {0, 1000})}) {
        model[1] = wrong;
        CHECK_FALSE(smt.proves(system, model));
        CHECK(answerOfZ3(horn::printCertificate(system, model, example.abstracted)) == "sat\n");
    }
    CHECK_FALSE(smt.proves(system, horn::Model(system.predicates.size(), horn::truth)));
}

TEST_CASE("the forward facts satisfy the clauses") {
    const Example example("int a = any(), b = any(); if (a < 0 || a > 40 || b < 1) return; double d = 1; int s = 0;"
                          "for (int i = 0; i < a; i++) { s += (i * a) % b + (i & b); d = d / 2 + i; }"
                          "assert f(a) + s != d;",
                          "static int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }");
    for (const horn::Effort effort : {horn::Effort::Convex, horn::Effort::Quick}) {
        horn::Terms terms;
        horn::System system = horn::encode(example.abstracted, terms);
        const horn::Inference inference = horn::analyse(system, effort);
        CHECK_FALSE(inference.cases.empty());
        CHECK(Smt(terms, Deadline::max()).satisfies(system, inference.facts));
    }
}

TEST_CASE("a derivation gives the inputs in the order drawn, also within calls") {
    const Example example("int first = any(); int sum = read(2); assert first != 7 || sum != 1 || any() != -9;",
                          "static int read(int n) { if (n == 0) return 1; int x = any(), r = read(n - 1);"
                          "return x == 100 + n && any() == 200 + n ? r : 0; }");
    const Answer answer = example.solve();
    CHECK(answer.verdict == Verdict::Unsafe);
    CHECK(ir::printInputs(answer.inputs) == "7, 102, 101, 201, 202, -9");
}

TEST_CASE("a derivation that does not replay names the check and the read") {
    const Example example("A a = new A();\na.i = 42;\nint i = a.i;\nassert i == 42;", "static class A { int i; }",
                          {.simplify = false});
    const Answer answer = example.solve({.invariants = true});
    CHECK(answer.verdict == Verdict::Unknown);
    CHECK(answer.isSpurious);
    CHECK(answer.reason.starts_with("Main.java:5: "));
    CHECK(answer.reason.ends_with("at Main.java:4"));
    CHECK(answer.invariants.at(0).formula == "i == 0 || i == 42");
}

TEST_CASE("no setting proves a program that fails only by overflow") {
    const Example example("int n = any(); if (n > 0) assert n + 1 > 0;");
    for (const HornSetting setting : hornSettings)
        CHECK(example.solve({setting}).verdict ==
              (setting == HornSetting::ByRegions ? Verdict::Unknown : Verdict::Unsafe));
}

TEST_CASE("Z3 reads the clauses, whatever the names in the source") {
    const std::string_view members =
        "static int größe$(int let, int and) { return let > 0 ? größe$(let - 1, and) : and; }"
        "/* |\" ) (assert false) \\ */";
    const auto answerFor = [&](std::string_view check) {
        return answerOfZ3(writeClauses(Example(check, members).abstracted, Deadline::max()));
    };
    CHECK(answerFor("assert größe$(any(), 3) == 3;") == "sat\n");
    CHECK(answerFor("assert größe$(any(), 3) == 4;") == "unsat\n");
}

TEST_CASE("the clauses grow in step with a long method") {
    const auto sizeFor = [](int count) {
        std::string statements = "int s = 0;";
        for (int i = 0; i < count; ++i) statements += fmt::format("s = f(s); assert s != any() + {};", i);
        const Example example(statements, "static int f(int n) { return n > 9 ? f(n - 3) : n + 1; }");
        horn::Terms terms;
        return horn::printClauses(horn::encode(example.abstracted, terms), example.abstracted).size();
    };
    CHECK(sizeFor(400) < 5 * sizeFor(100));
}

} // namespace
} // namespace jhorn::solver
