#include "frontend/frontend.hpp"
#include "solver/search/search.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace jhorn::solver {
namespace {

constexpr ir::Deadline never = ir::Deadline::max();

/// The body starts on line 2.
ir::Program programWith(std::string_view body, std::string_view members = "") {
    return frontend::compileText(
        fmt::format("import static org.sosy_lab.sv_benchmarks.Verifier.*; public class Main {{ "
                    "public static void main(String[] args) {{\n{}\n}}\n{}\n}}",
                    body, members));
}

SearchResult search(const ir::Program& program, std::uint64_t steps = 500'000'000) {
    ConcreteSearch search(program);
    SearchResult result = search.burst(never);
    return result.failing || result.exhausted ? result : search.resume(never, steps);
}

ir::Run failingRun(std::string_view body, std::string_view members = "") {
    SearchResult result = search(programWith(body, members));
    REQUIRE(result.failing);
    return *result.failing;
}

std::string failingInputs(std::string_view body, std::string_view members = "") {
    return ir::printInputs(failingRun(body, members).inputValues());
}

bool isExhausted(std::string_view body) {
    const SearchResult result = search(programWith(body), 1'000'000);
    REQUIRE_FALSE(result.failing);
    return result.exhausted;
}

TEST_CASE("steering solves what chance cannot") {
    CHECK(failingInputs("assert nondetInt() * 3L + 11 != 370370378L;") == "123456789");
    CHECK(failingInputs("long x = nondetLong(); assert x / 1000 != 987654321012L || x % 1000 != 345;") ==
          "987654321012345");
    CHECK(failingInputs("assert 4 * nondetDouble() - 1 != 1233;") == "308.5");
    CHECK(failingInputs(R"(assert !("<" + nondetString() + ">").equals("<open sesame>");)") == R"("open sesame")");
    CHECK(failingInputs("String s = nondetString(); assert s.length() != 3 || s.charAt(1) * 2 != 2000;") ==
          "\"a\\u03e8a\"");
}

TEST_CASE("steering follows an equation that guards the goal") {
    CHECK(failingInputs("long x = nondetInt(), y = nondetInt(); if (x + 2 * y == 70001) assert x - y != 9998;") ==
          "29999, 20001");
}

TEST_CASE("long runs are made although others never end") {
    CHECK(failingInputs("int n = nondetInt(); while (n < 0) {} int i = 0; while (i < n) i++; assert i != 100000;") ==
          "100000");
    const ir::Run pumped =
        failingRun("int n = 0; while (nondetBoolean()) { if (nondetInt() == 7) n++; else n = 0; } assert n != 1000;");
    CHECK(pumped.inputs.size() == 2001);
}

TEST_CASE("a failure is shrunk, and stays the same failure") {
    CHECK(failingInputs("int x = nondetInt(), y = nondetInt(); assert x < 1000 || x != y;") == "1000, 1000");
    const ir::Program program = programWith("int sum = 0;\n"
                                            "while (nondetBoolean()) sum += nondetInt() & 15;\n"
                                            "assert sum < 5;\n"
                                            "assert sum != 0;");
    ir::Inputs hint;
    for (const ir::Bits value : {1, 2, 1, 77, 1, 3, 0}) hint.push_back({ir::Type::Long, value});
    const ir::Run run = replay(program, hint, never);
    CHECK(run.failure->position.line == 4);
    CHECK(run.inputs.size() == 3);
}

TEST_CASE("a failure that a default JVM reproduces is preferred") {
    CHECK(failingInputs("int n = nondetInt(); if (n > 1 << 30 || n == 4242) assert new long[n].length == 0;") ==
          "4242");
}

TEST_CASE("a failure is reported on inputs for which rounding has no say") {
    const auto fails = [](std::string_view body) { return search(programWith(body), 1'000'000).failing.has_value(); };
    CHECK(failingInputs("assert Math.log(nondetDouble()) != 2;") == "7.38905609893065");
    CHECK(failingInputs("double x = Math.sinh(1); assert x < 1 || nondetInt() != 5;") == "5");
    CHECK(fails(R"(assert String.format("%.2f", Math.sinh(1)).equals("1.17");)"));
    CHECK(fails("assert Math.sinh(1) != Math.sinh(1);"));
    CHECK_FALSE(fails(R"(assert !("" + Math.sinh(1)).equals("1.1752011936438014");)"));
    CHECK_FALSE(fails("assert Math.sinh(1) == 1.1752011936438016; assert Math.sinh(2) == 3.6268604078470195;"));
    // The inputs that follow would be drawn by other calls.
    CHECK_FALSE(fails("if (Math.sinh(1) == 1.1752011936438014) nondetInt(); assert nondetInt() != 5;"));
}

TEST_CASE("enumeration proves only what it has seen to the end") {
    CHECK(isExhausted("int sum = 0; for (int i = 0; i < 1000; i++) sum += i; assert sum == 499500;"));
    CHECK(isExhausted("int n = 0; for (int i = 0; i < 8; i++) if (nondetBoolean()) n++; assert n <= 8;"));
    CHECK(isExhausted("assert nondetByte() + 128 >= 0; assert Math.pow(2, 10) == 1024;"));
    CHECK_FALSE(isExhausted("assert (nondetInt() & 1) < 2;"));
    CHECK_FALSE(isExhausted("while (nondetBoolean()) {}"));
    CHECK_FALSE(isExhausted("if (nondetBoolean()) while (true) {}"));
    CHECK_FALSE(isExhausted("assert Math.sin(1) < 2;"));
    CHECK(failingInputs("assert (nondetShort() * 40503 & 0xFFFF) != 25033;") == "-1");
}

TEST_CASE("what has no model forfeits the proof, but hides no bug") {
    const std::string unmodelled = "if (!nondetBoolean()) new java.net.Socket();\n";
    const SearchResult result = search(programWith(unmodelled), 100'000);
    CHECK_FALSE(result.exhausted);
    REQUIRE(result.unsupported);
    CHECK(result.unsupported->position.line == 2);
    CHECK(failingInputs(unmodelled + "assert false;") == "true");
}

TEST_CASE("an ignored failure lets the search go on") {
    const ir::Program program = programWith("assert nondetBoolean();\nassert nondetBoolean();");
    ConcreteSearch search(program);
    for (const std::uint32_t line : {2U, 3U}) {
        const SearchResult result = search.burst(never);
        REQUIRE(result.failing);
        CHECK(result.failing->failure->position.line == line);
        search.ignore(*result.failing->failure);
    }
    CHECK(search.burst(never).exhausted);
}

TEST_CASE("a search repeats exactly") {
    const ir::Program program = programWith("double x = nondetDouble(); assert x * x * x < 1e6 || x > 101;");
    const SearchResult first = search(program);
    const SearchResult second = search(program);
    CHECK(first.steps == second.steps);
    CHECK(first.failing->inputValues() == second.failing->inputValues());
}

TEST_CASE("an uncaught exception is told where it was created") {
    const ir::Run run =
        failingRun("RuntimeException e = make(nondetInt());\nthrow e;",
                   "static RuntimeException make(int n) { return new IllegalStateException(\"n=\" + n); }");
    CHECK(run.failure->exceptionClass == "java.lang.IllegalStateException");
    CHECK(run.failure->message == "n=0");
    CHECK(run.failure->position.line == 5);
    REQUIRE(run.failure->stack.size() == 2);
    CHECK(run.failure->stack[1].function == "Main.main");
    CHECK(run.inputs[0].position.line == 2);
}

TEST_CASE("recursion is bounded by memory alone") {
    const ir::Program program = programWith("assert depth(nondetInt()) < 0;",
                                            "static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }");
    ir::ListedInputs deep("300000");
    CHECK(ir::run(program, deep).ending == ir::Ending::Failed);
    ir::ListedInputs endless("-1");
    CHECK(ir::run(program, endless, {.memory = 1 << 20}).ending == ir::Ending::Limit);
    ir::ListedInputs nothing("");
    CHECK(ir::run(program, nothing).ending == ir::Ending::InputsRanOut);
}

} // namespace
} // namespace jhorn::solver
