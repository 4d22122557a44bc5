// Each rule fires on one snippet and not on a near miss. Either way, all stages must run alike on all inputs.
#include "frontend/frontend.hpp"
#include "heapmodel/heap_model.hpp"
#include "ir/interpreter/run.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <set>

namespace jhorn {
namespace {

// The snippet is line 1. The methods are recursive, so none is inlined, and `a` and `b` may be one object.
constexpr std::string_view surroundings = R"(
    if (n < 0) Main.test(b, a, v, c, n + 1);
}
static class Cell { int x; }
static void show(int value) { System.out.println(value); }
static int read(Cell cell, int n) { return n <= 0 ? cell.x : read(cell, n - 1); }
static void write(Cell cell, int n) { if (n <= 0) cell.x = 99; else write(cell, n - 1); }
static int idle(int n) { return n <= 0 ? 0 : idle(n - 1); }
public static void main(String[] args) {
    Cell a = new Cell();
    a.x = 5;
    Cell b = org.sosy_lab.sv_benchmarks.Verifier.nondetBoolean() ? a : new Cell();
    boolean c = org.sosy_lab.sv_benchmarks.Verifier.nondetBoolean();
    test(a, b, new int[3], c, org.sosy_lab.sv_benchmarks.Verifier.nondetInt());
    show(a.x);
    show(b.x);
}})";

std::pair<ir::Ending, std::u16string> observe(const ir::Program& program, const std::string& inputs) {
    ir::ListedInputs source(inputs);
    ir::OutputRecorder recorder;
    const ir::Ending ending = ir::run(program, source, {}, &recorder).ending;
    return {ending, recorder.output};
}

std::set<std::string> rulesFiredOn(const std::string& snippet) {
    const ir::Program lowered =
        frontend::compileText("public class Main { static void test(Cell a, Cell b, int[] v, boolean c, int n) {"
                              "if (a == null || b == null || v == null) return; " +
                              snippet + std::string(surroundings));
    std::set<std::string> fired;
    heapmodel::Options options{.trace = [&](std::string_view rule, const std::string& detail) {
        const auto has = [&](const char* part) { return detail.find(part) != std::string::npos; };
        if (has(".java:1:") && (has(" Cell(") || has(" int[]("))) fired.emplace(rule);
    }};
    const ir::Program simplified = heapmodel::placePullsAndPushes(lowered, options).program;
    const ir::Program naive = heapmodel::placePullsAndPushes(lowered, {.simplify = false}).program;
    for (const bool aliased : {false, true})
        for (const bool flag : {false, true})
            for (const int count : {0, 1, 2}) {
                const std::string inputs = fmt::format("{}, {}, {}", aliased, flag, count);
                CAPTURE(inputs);
                CHECK((observe(naive, inputs) == observe(lowered, inputs)));
                CHECK((observe(simplified, inputs) == observe(lowered, inputs)));
            }
    return fired;
}

/// More blocks than a walk back would visit one by one.
std::string manyBranches() {
    std::string text;
    for (int i = 0; i < 250; ++i) text += fmt::format("if (n == {0}) System.out.println({0});", i + 3);
    return text;
}

struct Example {
    std::string rule;
    std::string fires;
    std::string nearMiss;
};

const std::vector<Example> examples{
    {"push-of-pulled", "show(a.x);", "a.x = n;"},
    {"pull-after-pull", "show(a.x); show(a.x);", "show(a.x); show(b.x);"},
    {"pull-after-pull", "show(a.x); idle(n); show(a.x);", "show(a.x); write(b, n); show(a.x);"},
    {"pull-after-pull", "show(v[1]); v[2] = 7; show(v[1]);", "show(v[1]); show(v[2]);"},
    {"pull-after-push", "a.x = 1; show(a.x);", "a.x = 1; show(b.x);"},
    {"pull-after-push", "a.x = 1; Cell d = new Cell(); show(a.x);", "a.x = 1; write(b, n); show(a.x);"},
    {"pull-after-push", "Cell d = c ? a : b; d.x = 1; show(d.x);", "Cell d = c ? a : b; d.x = 1; show(a.x);"},
    {"pull-after-push", "a.x = 1;" + manyBranches() + "show(a.x);",
     "a.x = 1;" + manyBranches() + "if (c) write(b, n);" + manyBranches() + "if (n < 9) show(a.x);"},
    {"pull-after-push", "a.x = 1; for (int i = 0; i < n; i++) { if (c) show(i); show(a.x); }",
     "a.x = 1; for (int i = 0; i < n; i++) { if (c) show(i); if (i > 0) show(a.x); write(b, 0); }"},
    {"forward-alias", "show(b.x); a.x = 1; show(b.x);", "a.x = 1; show(b.x);"},
    {"forward-alias", "show(v[1]); v[n] = 7; show(v[1]);", "show(v[n]); v[n + 1] = 7; show(v[n]);"},
    {"pull-into-branches", "if (c) a.x = 1; show(a.x);", "if (c) a.x = 1; if (n > 0) show(a.x);"},
    {"pull-out-of-loop", "for (int i = 0; i < n; i++) show(a.x);",
     "Cell d = c ? a : null; for (int i = 0; i < n; i++) show(d.x);"},
    {"pull-out-of-loop", "for (int i = 0; i < n; i++) a.x++;",
     "for (int i = 0; i < n; i++) { show(a.x); write(b, 0); }"},
    {"unused-pull", "a.x = 1;", "show(a.x);"},
    {"push-before-fill", "int[] w = new int[n]; for (int i = 0; i < n; i++) w[i] = 7; if (n > 1) show(w[n - 1]);",
     "int[] w = new int[n]; for (int i = 0; i < n; i++) if (c) w[i] = 7; if (n > 1) show(w[n - 1]);"},
    {"push-before-fill", "int[] w = new int[n]; for (int i = 0; i < n; i++) w[i] = v[i]; if (n > 1) show(w[n - 1]);",
     "int[] w = new int[n]; for (int i = 0; i < n; i++) { if (c) break; w[i] = 7; } if (n > 1) show(w[n - 1]);"},
    {"push-before-fill", "int[] w = new int[n]; for (int i = 0; i < n; i++) w[i] = i; if (n > 1) show(w[n - 1]);",
     "int[] w = new int[n]; for (int i = 0; i < n; i++) w[i] = w[n - 1 - i] + 1; if (n > 1) show(w[n - 1]);"},
    {"push-around-loop", "for (int i = 0; i < n; i++) a.x++;",
     "for (int i = 0; i < n; i++) { a.x++; show(read(b, 0)); }"},
    {"push-out-of-branches", "show(a.x); if (c) a.x = 1; a.x++;", "if (c) a.x = 1; write(a, 0);"},
    {"push-before-push", "a.x = 1; a.x = 2;", "a.x = 1; show(b.x); a.x = 2;"},
    {"push-before-push", "v[n] = 1; v[n] = 2; show(v[0]);", "a.x = 1; show(read(b, n)); a.x = 2;"},
    {"push-at-end", "a.x = 1; assert false;", "a.x = 1; show(read(b, n)); assert false;"},
    {"push-of-dead-object", "Cell d = new Cell(); d.x = 1; show(d.x);",
     "Cell d = new Cell(); d.x = 1; show(read(d, n));"},
    {"push-past-call", "a.x = 1; idle(n); a.x = 2;", "a.x = 1; show(read(b, n)); a.x = 2; write(b, n);"},
    {"push-into-branches", "a.x = 1; if (c) a.x = 2;", "a.x = 1; show(b.x); if (c) show(1); write(a, 0);"},
};

} // namespace

TEST_CASE("each rule fires where it may, and not on a near miss") {
    for (const Example& example : examples) {
        CAPTURE(example.rule);
        CAPTURE(example.fires);
        CAPTURE(example.nearMiss);
        CHECK(rulesFiredOn(example.fires).contains(example.rule));
        CHECK_FALSE(rulesFiredOn(example.nearMiss).contains(example.rule));
    }
}

TEST_CASE("the rules use what earlier firings have taught") {
    // Only once `box.cell` has been forwarded is it known not to be an object that `write` can reach.
    const std::string boxed = "class Box { Cell cell; } Box box = new Box(); Cell own = new Cell(); box.cell = a;"
                              "if (c) box.cell = {}; else box.cell = new Cell(); Cell d = box.cell;"
                              "d.x = 1; write(b, n); show(d.x);";
    const auto filled = [&](const std::string& cell) { return std::string(boxed).replace(boxed.find("{}"), 2, cell); };
    CHECK(rulesFiredOn(filled("own")).contains("pull-after-push"));
    CHECK_FALSE(rulesFiredOn(filled("b")).contains("pull-after-push"));
}

} // namespace jhorn
