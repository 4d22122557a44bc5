#include "cli/page/problem_view.hpp"

#include "cli/report/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace jhorn::cli::page {
namespace {

Html drawStep(const TraceStep& step, SourceView& source) {
    const std::string number = step.place.line == 0 ? "" : std::to_string(step.place.line);
    const Html content = element("code", excerpt(source.textOf(step.place))) + element("span.effect", step.text);
    return element("li", element("a", content,
                                 {{"href", source.targetOf(step.place)},
                                  {"title", step.place.file},
                                  {"data-line", number},
                                  {"style", fmt::format("--depth:{}", std::min(step.depth, deepestIndent))}}));
}

Html drawTrace(const Trace& trace, SourceView& source) {
    if (trace.empty()) return {};
    Html steps;
    for (const TraceStep& step : trace) steps += drawStep(step, source);
    const Html controls = element("h3", "Step by step") + element("span.counter", countOf(trace.size(), "step")) +
                          element("button", "Back", {{"data-move", "-1"}, {"title", "Left arrow"}}) +
                          element("button", "Next", {{"data-move", "1"}, {"title", "Right arrow"}});
    return element("div.controls", controls) + element("ol.trace", steps);
}

} // namespace

Html drawProblems(const std::vector<Problem>& problems, SourceView& source) {
    Html cards;
    std::set<std::tuple<std::string_view, std::uint32_t, std::string_view>> noted;
    for (const Problem& problem : problems) {
        const Tone tone = problem.isOpen ? Tone::Doubtful : Tone::Bad;
        source.tint(problem.place, tone);
        if (noted.emplace(problem.place.file, problem.place.line, problem.message).second)
            source.addBelow(problem.place, tone, problem.message);
        if (problem.isOpen) continue;

        const Html summary =
            badge(tone, problem.rule.id) + source.linkTo(problem.place) + element("p", problem.message);
        Html content = element("summary", summary);
        if (!problem.client.empty())
            content += element("h3", "Client") + element("pre.java", fmt::to_string(fmt::join(problem.client, "\n")));
        cards += element("details.card.problem", content + drawTrace(problem.trace, source),
                         {{"open", cards.empty() ? "open" : ""}});
    }
    return cards;
}

} // namespace jhorn::cli::page
