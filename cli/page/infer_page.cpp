#include "cli/page/pages.hpp"
#include "cli/page/problem_view.hpp"
#include "cli/report/infer_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jhorn::cli::page {
namespace {

void drawContracts(const Inference& inference, SourceView& source) {
    for (const contracts::MethodFinding& method : inference.findings.methods) {
        if (!method.contract) continue;
        const Place place = inference.placeOf(method.function);
        const Tone tone = method.status == contracts::Status::Complete ? Tone::Good : Tone::Doubtful;
        const Html heading = element("b", "Contract") + element("span", inference.nameOf(method.function)) +
                             badge(tone, nameOf(method.status));
        source.addBelow(place, Tone::Neutral,
                        heading + element("pre.contract", fmt::to_string(fmt::join(describeContract(method), "\n"))));
    }
}

Html drawGaps(const std::vector<Gap>& gaps, SourceView& source) {
    Html entries;
    for (const auto& [message, place] : gaps) {
        source.addBelow(place, Tone::Doubtful, message);
        entries += element("dt", source.linkTo(place)) + element("dd", message);
    }
    return entries.empty() ? entries : element("dl", entries);
}

Html drawCoverage(const Coverage& coverage) {
    const auto row = [](Tone tone, contracts::Status status, std::string_view meaning, std::size_t count) {
        return element("tr", element("td", badge(tone, nameOf(status))) + element("td", meaning) +
                                 element("td", std::to_string(count)));
    };
    using enum contracts::Status;
    return element("table.checks",
                   row(Tone::Good, Complete, "covers every run that meets it", coverage.complete) +
                       row(Tone::Doubtful, Partial, "drops a path, or guesses at unknown code", coverage.partial) +
                       row(Tone::Bad, Skipped, "has no contract", coverage.skipped));
}

} // namespace

std::string inferPage(const Options& options, const Inference& inference) {
    const Diagnostics diagnostics = diagnose(inference);
    SourceView source(inference.code.program.files);
    Html side = drawProblems(diagnostics.problems, source);
    drawContracts(inference, source);
    side += card("Contracts", drawCoverage(Coverage(inference)));
    side += card("Left out", drawGaps(diagnostics.gaps, source));

    const std::size_t count = diagnostics.problems.size();
    const Tone quiet = diagnostics.gaps.empty() ? Tone::Good : Tone::Doubtful;
    return documentOf(options,
                      {"infer", count > 0 ? Tone::Bad : quiet, count > 0 ? countOf(count, "report") : "No report",
                       summaryOf(inference), source.draw(), side});
}

} // namespace jhorn::cli::page
