#include "cli/page/invariant_view.hpp"
#include "cli/page/pages.hpp"
#include "cli/page/problem_view.hpp"
#include "cli/report/diagnose.hpp"
#include "cli/report/failure_text.hpp"
#include "cli/report/layout.hpp"
#include "cli/report/unknown.hpp"
#include "cli/report/wording.hpp"

#include <fmt/format.h>

#include <tuple>

namespace jhorn::cli::page {
namespace {

using solver::Verdict;

Tone toneOfCheck(CheckStatus status) {
    switch (status) {
    case CheckStatus::Proved: return Tone::Good;
    case CheckStatus::Fails: return Tone::Bad;
    case CheckStatus::Unreachable: return Tone::Neutral;
    case CheckStatus::Unknown: return Tone::Doubtful;
    }
    return {};
}

std::string headlineOf(const Context& context, const solver::Result& result) {
    if (result.answer.verdict == Verdict::Safe) return claimOf(context.options.frontend) + " " + methodOf(result);
    if (!result.failing) return result.answer.reason;
    const ir::Failure& failure = *result.failing->failure;
    const std::string place =
        failure.position.line == 0 ? "" : context.compilation.program.describe(failure.position) + ": ";
    return place + whatFails(failure);
}

/// The failure behind the verdict comes first, and stands for its check.
std::vector<Problem> allProblems(const Context& context, const Verification& verification, const Overview& overview) {
    std::vector<Problem> problems = diagnose(context.compilation, verification).problems;
    if (context.options.each) return problems;
    const Place first = problems.empty() ? Place() : problems.front().place;
    for (Problem& problem : problemsOf(overview.separated, overview.checks))
        if (problem.place != first) problems.push_back(std::move(problem));
    return problems;
}

/// Checks of one kind and status on one line share a badge.
Html drawChecks(const Overview& overview, SourceView& source) {
    if (overview.checks.empty()) return {};
    // The most urgent tone first.
    std::map<Tone, std::map<std::tuple<Place, std::string_view, CheckStatus>, int>, std::greater<>> groups;
    for (const CheckResult& result : overview.checks) {
        Place place = placeOf(overview.separated.program.files, result.check.position);
        place.column = 0;
        ++groups[toneOfCheck(result.status)][{place, nameOf(result.check.kind), result.status}];
    }
    Html rows;
    for (const auto& [tone, counts] : groups)
        for (const auto& [key, count] : counts) {
            const auto& [place, kind, status] = key;
            const std::string what = repeated(kind, count);
            source.tint(place, tone);
            source.addBeside(place, badge(tone, fmt::format("{}: {}", what, nameOf(status))));
            rows += element("tr", element("td", badge(tone, nameOf(status))) + element("td", what) +
                                      element("td", source.linkTo(place)));
        }
    return element("p", summaryOf(overview.checks)) + element("table.checks", rows);
}

} // namespace

std::string verifyPage(const Context& context, const Verification& verification) {
    const solver::Result& result = verification.result;
    const Overview& overview = *verification.overview;
    const std::vector<ir::SourceFile>& files = context.compilation.program.files;
    SourceView source(files);

    Html side = drawProblems(allProblems(context, verification, overview), source);
    if (result.answer.verdict == Verdict::Unknown)
        side += card("What to try", bulletList(adviceFor(context.options, context.compilation.program, verification)));
    side += card("Invariants", drawInvariants(overview.invariants, files, "Invariant", source));
    side += card("Checks", drawChecks(overview, source));
    side += card("Entry", bulletList(hintsOnEntry(context.options, context.compilation, result.answer.verdict)));
    side += card("Assumptions", bulletList(context.compilation.assumptions));
    return documentOf(context.options,
                      {"verify", toneOf(result.answer.verdict), std::string(bannerOf(result.answer.verdict)),
                       headlineOf(context, result), source.draw(), side});
}

} // namespace jhorn::cli::page
