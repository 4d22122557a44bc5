// Inlining scatters a method over the program, so the statements of both sides are gathered by their source line.
#include "cli/page/invariant_view.hpp"
#include "cli/page/pages.hpp"
#include "cli/report/wording.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/printer.hpp"
#include "ir/source.hpp"

#include <fmt/format.h>

#include <array>

namespace jhorn::cli::page {
namespace {

using Side = Comparison::Side;
/// Naive, then simplified.
using Cells = std::array<Html, 2>;

/// One line of the intermediate language.
Html drawStatement(std::string_view text) {
    const std::string_view code = text.substr(std::min(text.size(), text.find_first_not_of(' ')));
    if (code.starts_with("push ")) return element("div.push", text);
    // An equals sign before any string is that of the results.
    const std::size_t equals = code.find(" = ");
    const bool isPull =
        code.starts_with("pull ") || (equals < code.find('"') && code.substr(equals).starts_with(" = pull "));
    return element(isPull ? "div.pull" : "div", text);
}

void gatherStatements(const ir::Program& program, std::size_t column, std::map<Place, Cells>& rows) {
    for (const ir::Function& function : program.functions) {
        const ir::ControlFlow flow(function);
        for (const ir::BlockId block : flow.order())
            for (const ir::Statement& statement : function.blocks[block].statements) {
                Place place = placeOf(program.files, statement.position);
                place.column = 0;
                if (place.line != 0)
                    rows[place].at(column) += drawStatement(ir::printOperation(program, function, statement.operation));
            }
    }
}

void drawCode(const Comparison& comparison, SourceView& source) {
    std::map<Place, Cells> rows;
    gatherStatements(comparison.naive.program, 0, rows);
    gatherStatements(comparison.simplified.program, 1, rows);

    std::map<std::string_view, std::map<std::string_view, int>> rulesByLine;
    for (const auto& [rule, detail] : comparison.simplified.firings)
        ++rulesByLine[std::string_view(detail).substr(0, detail.find(": "))][rule];
    for (auto& [place, cells] : rows) {
        const std::string line = fmt::format("{}:{}", place.file, place.line);
        if (const auto rules = rulesByLine.find(line); rules != rulesByLine.end())
            for (const auto& [rule, count] : rules->second) cells[1] += element("span.rule", repeated(rule, count));
        source.addBeside(place, element("div.ir", cells[0]) + element("div.ir", cells[1]));
    }
}

Html drawSide(std::string_view name, const Side& side, const ir::Program& program, SourceView& source) {
    const auto figure = [](std::string_view selector, std::size_t count, std::string_view one, std::string_view many) {
        return element(selector, element("b", std::to_string(count)) + (count == 1 ? one : many));
    };
    const Html figures = figure("span.pull", side.placement.pulls, " pull", " pulls") +
                         figure("span.push", side.placement.pushes, " push", " pushes") +
                         badge(toneOf(side.result.answer.verdict), "Horn proof: " + proofOf(side.result));
    const Html invariants =
        drawInvariants(side.result.answer.invariants, program.files, fmt::format("{} invariant", name), source);
    return card(name, element("p.figures", figures) + element("h3", "Invariants") +
                          (invariants.empty() ? element("p", "None.") : invariants));
}

Html drawRules(const Side& simplified) {
    std::map<std::string_view, std::string> details;
    for (const auto& [rule, detail] : simplified.firings) details[rule] += detail + "\n";
    Html rules;
    for (const auto& [rule, count] : simplified.placement.firings)
        rules += foldable(element("span.rule", rule) + std::to_string(count), element("pre", details[rule]));
    return card("Rules that fired", rules.empty() ? element("p", "None.") : rules);
}

Html drawListing(std::string_view name, const Side& side) {
    Html lines;
    const ir::SourceFile listing{.text = side.listing};
    for (const std::string_view line : ir::sourceLines(listing)) lines += drawStatement(line.empty() ? " " : line);
    return element("div", element("h3", name) + element("div.ir.listing", lines));
}

} // namespace

std::string comparePage(const Context& context, const Comparison& comparison) {
    const auto& [naive, simplified] = comparison;
    const ir::Program& program = context.compilation.program;
    SourceView source(program.files);
    drawCode(comparison, source);

    Html cards = drawSide("Naive", naive, program, source);
    cards += drawSide("Simplified", simplified, program, source);
    cards += drawRules(simplified);
    const Html heading =
        element("div.columns", element("span", "Source") + element("span", "Naive") + element("span", "Simplified"));
    const Html listings =
        foldable(element("h2", "Both programs in full, with jumps, calls and the client"),
                 element("div.pair", drawListing("Naive", naive) + drawListing("Simplified", simplified)));
    const Html main =
        element("div.cards", cards) + element("div.compared", source.draw(heading)) + element("section.card", listings);

    const solver::Verdict verdict = simplified.result.answer.verdict;
    const std::string summary =
        fmt::format("With the {} heap model, simplifying leaves {} of {} pulls and {} of {} pushes.",
                    nameOf(*context.options.request.heap), simplified.placement.pulls, naive.placement.pulls,
                    simplified.placement.pushes, naive.placement.pushes);
    return documentOf(context.options, {"compare", toneOf(verdict), std::string(bannerOf(verdict)), summary, main});
}

} // namespace jhorn::cli::page
