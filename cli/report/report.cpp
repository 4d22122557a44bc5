#include "cli/report/report.hpp"

#include "cli/report/diagnose.hpp"
#include "cli/report/sarif.hpp"
#include "ir/traversal.hpp"

namespace jhorn::cli {
namespace {

ExitCode exitCodeOf(const solver::Result& result) {
    if (result.answer.verdict == solver::Verdict::Unknown) return ExitCode::Unknown;
    return result.answer.verdict == solver::Verdict::Safe ? ExitCode::Safe : ExitCode::Unsafe;
}

ExitCode exitCodeOf(ir::Ending ending) {
    if (ending == ir::Ending::Halted || ending == ir::Ending::AssumptionFailed) return ExitCode::Safe;
    return ending == ir::Ending::Failed ? ExitCode::Unsafe : ExitCode::Unknown;
}

ExitCode exitCodeOf(const Inference& inference) {
    if (!inference.findings.reports.empty()) return ExitCode::Unsafe;
    return inference.timedOut ? ExitCode::Unknown : ExitCode::Safe;
}

ExitCode exitCodeOf(const Findings& findings) {
    return std::visit(
        ir::Match{[](const Verification& verification) { return exitCodeOf(verification.result); },
                  [](const Comparison& comparison) { return exitCodeOf(comparison.simplified.result); },
                  [](const Execution& execution) { return exitCodeOf(execution.run.ending); },
                  [](const ShapeSurvey& survey) { return survey.reports.empty() ? ExitCode::Safe : ExitCode::Unsafe; },
                  [](const Inference& inference) { return exitCodeOf(inference); },
                  [](const Clauses&) { return ExitCode::Safe; }, [](const Listing&) { return ExitCode::Safe; },
                  [](const Stopped&) { return ExitCode::Unknown; }},
        findings);
}

Report inFormat(const Context& context, const Findings& findings) {
    switch (context.options.format) {
    case Format::Text: return asText(context, findings);
    case Format::Json: return asJson(context, findings);
    case Format::Sarif: return {asSarif(diagnose(context, findings))};
    }
    return {};
}

} // namespace

Report report(const Context& context, const Findings& findings) {
    Report result = inFormat(context, findings);
    result.exitCode = exitCodeOf(findings);
    return result;
}

Report reportStop(const Options& options, Stopped stopped) {
    return report({options, {}, {}}, std::move(stopped));
}

} // namespace jhorn::cli
