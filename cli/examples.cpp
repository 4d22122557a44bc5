#include "cli/examples.hpp"

#include "cli/report/layout.hpp"

#include <fmt/format.h>

#include <array>

namespace jhorn::cli {
namespace {

struct Example {
    std::string_view command;
    std::string_view arguments;
    std::string_view purpose;
    bool isInOverview = false;
};

constexpr std::array examples{
    Example{"verify", "Main.java", "prove it, or show inputs that fail", true},
    Example{"verify", "Range.java --invariants", "check a class under any client", true},
    Example{"verify", ". --entry com.acme.Range", "one class of a Maven or Gradle project", true},
    Example{"verify", "Main.java --each", "go on after a failure"},
    Example{"verify", "Main.java --trace", "tell the failing run line by line"},
    Example{"verify", "Main.java --replay out", "write Java that fails on a JVM"},
    Example{"verify", "Main.java --report main.html", "see checks and runs beside the source", true},
    Example{"verify", "src --format sarif > out.sarif", "for code scanning"},
    Example{"infer", "src", "null dereferences and leaks in a code base", true},
    Example{"infer", "src --method pay --explain", "one contract, and how it was found"},
    Example{"infer", "src --report infer.html", "contracts and traces beside the source"},
    Example{"shape", "Tree.java", "which structures are trees, and sorted", true},
    Example{"shape", "Tree.java --dot heaps.dot", "draw the heaps, for Graphviz"},
    Example{"run", "Main.java --inputs '3, true'", "run it once", true},
    Example{"horn", "Main.java -o main.smt2", "clauses for any Horn solver", true},
    Example{"compare", "Foo.java", "the proof with and without simplifying"},
    Example{"compare", "Foo.java --report foo.html", "both programs beside the source"},
    Example{"ir", "Foo.java --stage naive", "with every pull and push"},
    Example{"ir", "Foo.java --trace-rules", "what each rule removes"},
};

} // namespace

std::string examplesOf(std::string_view command) {
    Rows rows;
    for (const Example& example : examples)
        if (command.empty() ? example.isInOverview : example.command == command)
            rows.push_back(
                {fmt::format("jhorn {} {}", example.command, example.arguments), std::string(example.purpose)});
    return "Examples:" + section("", table(rows));
}

std::string overviewOfExamples() {
    return examplesOf("") + "\nExit codes: 0 safe, 1 unsafe, 2 bad input, 3 unknown, 70 a bug in jhorn.\n"
                            "`jhorn COMMAND --help` lists a command's options.";
}

} // namespace jhorn::cli
