#include "cli/report/failure_text.hpp"

#include "cli/input_kind.hpp"
#include "cli/report/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::cli {
namespace {

/// Of a longer list, this many entries at each end are shown.
constexpr std::size_t shownAtEachEnd = 15;

/// Consecutive items that are alike.
template <class Item>
struct Stretch {
    const Item* item;
    std::size_t length;
};

/// One row for each stretch of alike items, leaving out the middle of a long list.
template <class Item, class Alike, class MakeRow>
Lines condensed(const std::vector<Item>& items, Alike alike, MakeRow makeRow) {
    std::vector<Stretch<Item>> stretches;
    for (const Item& item : items) {
        if (stretches.empty() || !alike(*stretches.back().item, item)) stretches.push_back({&item, 0});
        ++stretches.back().length;
    }
    Rows rows;
    std::size_t leftOut = 0;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        if (i >= shownAtEachEnd && i + shownAtEachEnd < stretches.size()) {
            leftOut += stretches[i].length;
            continue;
        }
        if (leftOut > 0) rows.push_back({fmt::format("... {} more (--format json lists all)", leftOut)});
        leftOut = 0;
        rows.push_back(makeRow(*stretches[i].item));
        if (stretches[i].length > 1) rows.back().front() += fmt::format(" ({} times)", stretches[i].length);
    }
    return table(rows);
}

std::string lineOf(const ir::Program& program, ir::Position position) {
    return position.line == 0 ? "" : program.describe(position);
}

Lines codeAndValues(const ir::Program& program, const ir::Failure& failure) {
    if (failure.position.line == 0) return {};
    const std::string number = std::to_string(failure.position.line);
    Lines lines{fmt::format("{} | {}", number, codeAt(program, failure.position))};
    for (const ir::ShownValue& shown : failure.shown)
        lines.push_back(
            fmt::format("{:{}} |   {} is {}", "", number.size(), excerpt(shown.text), excerpt(shown.value)));
    return lines;
}

Lines inputs(const frontend::Compilation& compilation, const ir::Run& run) {
    std::vector<ir::DrawnInput> shown = run.inputs;
    // The client's statements say these better.
    std::erase_if(shown, [&](const auto& input) { return kindOf(compilation, input) == InputKind::Client; });
    const auto alike = [](const auto& a, const auto& b) { return a.value == b.value && a.position == b.position; };
    return condensed(shown, alike, [&](const ir::DrawnInput& input) {
        const InputKind kind = kindOf(compilation, input);
        std::string source = codeAt(compilation.program, input.position);
        if (kind == InputKind::Arguments) source = input.value.type == ir::Type::Ref ? "next in args" : "args.length";
        if (kind == InputKind::StandardInput) source = "standard input";
        if (input.drawnBy == "IdentityHash.of") source = "an identity hash: the nth one is this plus n";
        const std::string place = kind == InputKind::Arguments ? "" : lineOf(compilation.program, input.position);
        return Lines{excerpt(ir::printInput(input.value)), place, source};
    });
}

Lines callStack(const ir::Program& program, const ir::Failure& failure) {
    const auto alike = [](const auto& a, const auto& b) { return a.position == b.position; };
    return condensed(failure.stack, alike, [&](const ir::StackEntry& entry) {
        return Lines{entry.function, lineOf(program, entry.position)};
    });
}

} // namespace

std::string whatFails(const ir::Failure& failure) {
    const std::string message = failure.message ? ": " + excerpt(*failure.message) : "";
    switch (failure.kind) {
    case ir::FailureKind::Assert: return "the assertion fails" + message;
    case ir::FailureKind::Exception: return "uncaught " + failure.exceptionClass + message;
    case ir::FailureKind::Overflow: return "the arithmetic overflows";
    }
    return {};
}

std::string describeFailure(const frontend::Compilation& compilation, const ir::Run& run) {
    const ir::Program& program = compilation.program;
    const ir::Position position = run.failure->position;
    const std::string place = position.line == 0 ? "" : withColumn(program, position) + ": ";
    return place + whatFails(*run.failure) + "\n" + section("", codeAndValues(program, *run.failure)) +
           describeRun(compilation, run);
}

std::string describeRun(const frontend::Compilation& compilation, const ir::Run& run) {
    const Lines client = condensed(run.client, std::equal_to(), [](const std::string& step) { return Lines{step}; });
    return section("Client", client) + section("Inputs", inputs(compilation, run)) +
           section("Call stack", callStack(compilation.program, *run.failure)) +
           (run.usage.inexact ? "\nThis run uses a function of Math whose last bit may differ between JVMs.\n" : "");
}

std::string describeTrace(const Problem& problem) {
    Rows rows;
    for (const auto& [place, text, depth] : problem.trace) {
        const std::string where = place.line == 0 ? "" : fmt::format("{}:{}", place.file, place.line);
        if (!text.empty()) rows.push_back({where, std::string(2 * std::min(depth, deepestIndent), ' ') + text});
    }
    return section(fmt::format("The run to line {}", problem.place.line), table(rows));
}

std::string withColumn(const ir::Program& program, ir::Position position) {
    return position.line == 0 ? "" : fmt::format("{}:{}", program.describe(position), position.column);
}

std::string codeAt(const ir::Program& program, ir::Position position) {
    return position.line == 0 ? "" : excerpt(ir::sourceLine(program.files[position.file], position.line));
}

} // namespace jhorn::cli
