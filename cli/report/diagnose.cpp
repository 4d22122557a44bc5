#include "cli/report/diagnose.hpp"

#include "cli/report/failure_text.hpp"
#include "cli/report/layout.hpp"
#include "cli/report/shape_text.hpp"
#include "cli/report/wording.hpp"
#include "cli/trace.hpp"
#include "ir/traversal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace jhorn::cli {
namespace {

Rule ruleOf(ir::FailureKind kind) {
    constexpr std::array descriptions{"An assertion fails.", "An exception is not caught.", "Arithmetic overflows."};
    return {nameOf(kind), descriptions.at(static_cast<std::size_t>(kind))};
}

Rule ruleOf(frontend::CheckKind kind) {
    if (kind == frontend::CheckKind::Assert) return ruleOf(ir::FailureKind::Assert);
    return ruleOf(kind == frontend::CheckKind::Overflow ? ir::FailureKind::Overflow : ir::FailureKind::Exception);
}

Rule ruleOf(Breakage::Kind kind) {
    switch (kind) {
    case Breakage::Kind::SecondParent: return {"second-parent", "A store gives a node of a tree a second parent."};
    case Breakage::Kind::Cycle: return {"cycle", "A store makes a cycle in a list or tree."};
    case Breakage::Kind::Order: return {"order", "A store leaves a sorted list or tree unsorted."};
    }
    return {};
}

/// Ends the trace with the problem itself.
Problem concluded(Problem problem) {
    if (problem.place.line == 0) return problem;
    const auto isThere = [&](const TraceStep& step) {
        return step.place.line == problem.place.line && step.place.file == problem.place.file;
    };
    Trace& trace = problem.trace;
    const auto lastVisit = std::find_if(trace.rbegin(), trace.rend(), isThere);
    const std::size_t depth = lastVisit == trace.rend() ? 0 : lastVisit->depth;
    if (!trace.empty() && isThere(trace.back()) && trace.back().text.empty()) trace.pop_back();
    trace.push_back({problem.place, problem.message, depth});
    return problem;
}

Problem problemOf(const ir::Program& program, const ir::Run& run) {
    const ir::Failure& failure = *run.failure;
    std::string message = whatFails(failure);
    for (const ir::ShownValue& shown : failure.shown)
        message += fmt::format("; {} is {}", excerpt(shown.text), excerpt(shown.value));
    Trace trace = traceOf(program, run);
    Place place = placeOf(program.files, failure.position);
    // The JDK may fail in a call of the client's own. Then the user's code that ran last has handed out the cause.
    if (place.line == 0 && !trace.empty()) place = trace.back().place;
    return concluded({ruleOf(failure.kind), std::move(message), std::move(place), std::move(trace), run.client});
}

Diagnostics diagnose(const frontend::Compilation& compilation, const ShapeSurvey& survey) {
    Diagnostics diagnostics;
    for (const Breakage& breakage : survey.reports)
        diagnostics.problems.push_back(
            concluded({ruleOf(breakage.kind), messageOf(breakage), placeOf(compilation.program.files, breakage.store),
                       breakage.trace, breakage.run.client}));
    for (std::string& reason : reasonsOf(survey)) diagnostics.gaps.push_back({std::move(reason)});
    return diagnostics;
}

} // namespace

std::vector<Problem> problemsOf(const frontend::Compilation& compilation, const std::vector<CheckResult>& checks) {
    std::vector<Problem> problems;
    for (const CheckResult& result : checks) {
        if (result.failing) {
            const auto check = std::ranges::find(compilation.checks, result.check.counts, &frontend::Check::counts);
            const std::array chosen{static_cast<std::size_t>(check - compilation.checks.begin())};
            problems.push_back(
                problemOf(frontend::failingAt(compilation.program, compilation.checks, chosen), *result.failing));
        } else if (result.status == CheckStatus::Unknown) {
            problems.push_back({.rule = ruleOf(result.check.kind),
                                .message = fmt::format("the {} check is neither proved nor refuted: {}",
                                                       nameOf(result.check.kind), result.reason),
                                .place = placeOf(compilation.program.files, result.check.position),
                                .isOpen = true});
        }
    }
    return problems;
}

Diagnostics diagnose(const frontend::Compilation& compilation, const Verification& verification) {
    const solver::Result& result = verification.result;
    Diagnostics diagnostics{problemsOf(compilation, verification.checks)};
    if (result.failing && verification.checks.empty())
        diagnostics.problems.push_back(problemOf(compilation.program, *result.failing));
    if (result.answer.verdict == solver::Verdict::Unknown) diagnostics.gaps.push_back({result.answer.reason});
    return diagnostics;
}

Diagnostics diagnose(const Context& context, const Findings& findings) {
    return std::visit(
        ir::Match{[&](const Verification& verification) { return diagnose(context.compilation, verification); },
                  [&](const ShapeSurvey& survey) { return diagnose(context.compilation, survey); },
                  [](const Inference& inference) { return diagnose(inference); },
                  [&](const Stopped& stopped) {
                      return Diagnostics{.gaps = {{reasonOf(context.options, stopped)}}, .wasStopped = true};
                  },
                  [](const auto&) -> Diagnostics { throw ir::InternalError("this command looks for no problems"); }},
        findings);
}

} // namespace jhorn::cli
