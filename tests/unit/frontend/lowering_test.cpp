#include "frontend/frontend.hpp"
#include "ir/arithmetic.hpp"
#include "ir/checker.hpp"
#include "ir/interpreter/run.hpp"

#include <algorithm>
#include <array>
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <string>
#include <vector>

namespace jhorn::frontend {
namespace {

using ir::Ending;

/// The statements start on line 2.
std::string mainOf(std::string_view statements, std::string_view members = "") {
    return fmt::format("import static org.sosy_lab.sv_benchmarks.Verifier.*; "
                       "class Main {{ public static void main(String[] args) {{\n{}\n}} {} }}",
                       statements, members);
}

ir::Run runOn(const ir::Program& program, std::string_view inputs = "") {
    ir::checkProgram(program);
    ir::ListedInputs source(inputs);
    return ir::run(program, source);
}

Ending endingOf(std::string_view statements, const Options& options = {}) {
    return runOn(compileText(mainOf(statements), options)).ending;
}

std::string shownBy(const ir::Run& run) {
    std::string text;
    for (const ir::ShownValue& shown : run.failure.value().shown)
        text += fmt::format("{}={};", shown.text, shown.value);
    return text;
}

bool hasFunction(const ir::Program& program, std::string_view name) {
    return std::ranges::count(program.functions, name, &ir::Function::name) > 0;
}

TEST_CASE("a failing assert counts even where it would be caught, and its message is not evaluated") {
    const ir::Run run = runOn(compileText(mainOf("try { assert false : nondetInt(); } catch (Throwable t) {}")));
    REQUIRE(run.ending == Ending::Failed);
    CHECK(run.failure->kind == ir::FailureKind::Assert);
}

TEST_CASE("a failure shows the parts of the condition that were evaluated") {
    const ir::Program program =
        compileText(mainOf("int i = nondetInt(); int c = nondetChar(); Integer[] a = {7};\nassert i < 1 && a[i] > c;"));
    CHECK(shownBy(runOn(program, "1, 97")) == "i=1;");
    CHECK(shownBy(runOn(program, "0, 97")) == "i=0;a=Integer[1];a[i]=7;c=97;");
}

TEST_CASE("an unchecked assert throws, which is no failure") {
    const Options unchecked{.checkAsserts = false};
    CHECK(endingOf("assert false; throw new RuntimeException();", unchecked) == Ending::Halted);
    CHECK(endingOf("try { assert false; } catch (AssertionError e) { throw new Error(); }", unchecked) ==
          Ending::Failed);
    CHECK(endingOf("throw new AssertionError();", unchecked) == Ending::Failed);
    CHECK(endingOf("try { assert false; } finally { try { int[] a = new int[-1]; } catch (Exception e) {} }",
                   unchecked) == Ending::Halted);
}

TEST_CASE("the options say which uncaught exceptions fail") {
    CHECK(endingOf("throw new Error();") == Ending::Failed);
    CHECK(endingOf("throw new Error();", {.uncaught = Uncaught::RuntimeExceptions}) == Ending::Halted);
    CHECK(endingOf("int[] a = {}; a[0]++;", {.uncaught = Uncaught::RuntimeExceptions}) == Ending::Failed);
    CHECK(endingOf("int[] a = {}; a[0]++;", {.uncaught = Uncaught::None}) == Ending::Halted);
}

TEST_CASE("args are drawn only if they are an input and main uses them") {
    const std::string uses = mainOf("assert args.length < 2 || !args[1].equals(\"b\");");
    CHECK(runOn(compileText(uses), R"(2, "a", "b")").ending == Ending::Failed);
    CHECK(runOn(compileText(uses), "-1").ending == Ending::AssumptionFailed);
    CHECK(runOn(compileText(uses, {.argumentsAreInput = false}), "2").inputs.empty());
    CHECK(runOn(compileText(mainOf("")), "2").inputs.empty());
}

TEST_CASE("what has no model stops the run at its line, after its operands") {
    const ir::Program program =
        compileText(mainOf("int i = nondetInt();\nif (i >= 0) call(1 / i);", "static native void call(int i);"));
    CHECK(runOn(program, "-1").ending == Ending::Halted);
    CHECK(runOn(program, "0").ending == Ending::Failed);
    const ir::Run run = runOn(program, "1");
    CHECK(run.reason == "Main.call(int) has no model");
    CHECK(run.position.line == 3);
    CHECK(endingOf("int[] a = null; try { a[0]++; } catch (Exception e) { e.getMessage(); }") == Ending::Unsupported);
}

TEST_CASE("the static code of a local class cannot use the variables around it") {
    for (const char* result : {"x", "new L().y", "((java.util.function.IntSupplier) () -> x).getAsInt()"}) {
        const std::string code =
            fmt::format("int x = 1; class L {{ int y = x; static int f() {{ return {}; }} }} L.f();", result);
        CHECK_THROWS_WITH_AS(endingOf(code), doctest::Contains("static code cannot use"), ir::InputError);
    }
    CHECK(endingOf("class L { static Object f() { return new L(); } } L.f();") == Ending::Halted);
}

TEST_CASE("only the methods of instantiated classes are lowered") {
    const ir::Program program = compileText(
        mainOf("Shape s = nondetBoolean() ? new Dot() : null; s.draw();",
               "interface Shape { void draw(); } static class Dot implements Shape { public void draw() {} }"
               "static class Line implements Shape { public void draw() {} }"));
    CHECK(hasFunction(program, "Dot.draw"));
    CHECK_FALSE(hasFunction(program, "Line.draw"));
    CHECK_FALSE(hasFunction(program, "Shape.draw"));
}

TEST_CASE("making one of the JVM's exceptions needs no further check") {
    const ir::Program program = compileText(mainOf("int[] a = (int[]) (nondetBoolean() ? null : (Object) "
                                                   "new int[nondetInt()]); a[1] /= a[0];"));
    REQUIRE(hasFunction(program, "Checks.nullPointer"));
    for (const ir::Function& function : program.functions) {
        if (function.origin != ir::Origin::Library) continue;
        CAPTURE(function.name);
        for (const ir::Block& block : function.blocks) CHECK_FALSE(std::holds_alternative<ir::Throw>(block.terminator));
    }
}

bool overflows(char op, ir::Type type, ir::Bits a, ir::Bits b) {
    ir::Bits exact = 0;
    const bool leavesLong = op == '+'   ? __builtin_add_overflow(a, b, &exact)
                            : op == '-' ? __builtin_sub_overflow(a, b, &exact)
                            : op == '*' ? __builtin_mul_overflow(a, b, &exact)
                                        : b == -1 && __builtin_sub_overflow(0, a, &exact);
    return leavesLong || ir::wrap(type, exact) != exact;
}

TEST_CASE("overflow is found exactly") {
    const Options options{.uncaught = Uncaught::None, .checkOverflow = true};
    for (const ir::Type type : {ir::Type::Int, ir::Type::Long}) {
        const auto [min, max] = ir::rangeOf(type);
        const std::array<ir::Bits, 11> values{min, min + 1, min / 2, -2, -1, 0, 1, 2, max / 2 + 1, max - 1, max};
        for (const char op : std::string_view("+-*/")) {
            const std::string draw = type == ir::Type::Int ? "nondetInt()" : "nondetLong()";
            const ir::Program program = compileText(mainOf(fmt::format("var x = {0} {1} {0};", draw, op)), options);
            for (const ir::Bits a : values)
                for (const ir::Bits b : values) {
                    INFO(a, op, b);
                    const bool fails = runOn(program, fmt::format("{}, {}", a, b)).ending == Ending::Failed;
                    CHECK(fails == overflows(op, type, a, b));
                }
        }
    }
}

TEST_CASE("overflow counts in the user's own operators only") {
    const Options options{.checkOverflow = true};
    CHECK(endingOf("int i = Integer.MAX_VALUE; i++;", options) == Ending::Failed);
    CHECK(endingOf("long[] a = {Long.MIN_VALUE}; a[0] -= 1;", options) == Ending::Failed);
    CHECK(endingOf("int i = Integer.MIN_VALUE; i = -i;", options) == Ending::Failed);
    CHECK(endingOf("int i = Integer.MAX_VALUE; i++;") == Ending::Halted);
    CHECK(endingOf("byte b = 127; b++; int i = b << 30;", options) == Ending::Halted);
    CHECK(endingOf("record P(int a, int b) {} new P(1 << 30, 1).hashCode(); \"a long text\".hashCode();", options) ==
          Ending::Halted);
}

TEST_CASE("separate checks fail, and are reached, one by one") {
    const std::string text = mainOf("int i = nondetInt();\n"
                                    "try { i = 6 / i; } finally { try { \"\".charAt(1); } catch (Exception e) {} }\n"
                                    "assert i != 6;\n"
                                    "if (i == 3) throw new Error();\n"
                                    "\"\".charAt(i);");
    const Compilation compiled = compile({.sources = {{"Main.java", text}}, .separateChecks = true});
    const auto indexOf = [&](CheckKind kind, std::uint32_t line) {
        const auto found = std::ranges::find_if(
            compiled.checks, [&](const Check& check) { return check.kind == kind && check.position.line == line; });
        REQUIRE(found != compiled.checks.end());
        return static_cast<std::size_t>(found - compiled.checks.begin());
    };
    // The input `i` fails at check `i`, having passed those before it.
    const std::array checks{indexOf(CheckKind::Division, 3), indexOf(CheckKind::Assert, 4),
                            indexOf(CheckKind::Throw, 5), indexOf(CheckKind::LibraryCall, 6)};
    for (std::size_t chosen = 0; chosen < checks.size(); ++chosen) {
        const ir::Program program = failingAt(compiled.program, compiled.checks, std::array{checks[chosen]});
        for (std::size_t input = 0; input < checks.size(); ++input) {
            const ir::Run run = runOn(program, std::to_string(input));
            REQUIRE((run.ending == Ending::Failed) == (input == chosen));
            if (run.failure) CHECK(run.failure->shown.back().value == std::to_string(checks[chosen]));
        }
    }
    const ir::Program probe = reaching(compiled.program, compiled.checks, std::array{checks[1]});
    CHECK(runOn(probe, "0").ending == Ending::Halted);
    CHECK(runOn(probe, "2").ending == Ending::Failed);
}

TEST_CASE("an assert in dead code is still a check") {
    const std::string text = mainOf("if (false) { while (true) assert false; }");
    const Compilation compiled = compile({.sources = {{"Main.java", text}}, .separateChecks = true});
    REQUIRE(compiled.checks.size() == 1);
    CHECK(compiled.checks.front().kind == CheckKind::Assert);
}

} // namespace
} // namespace jhorn::frontend
