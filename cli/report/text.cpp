#include "cli/report/colour.hpp"
#include "cli/report/diagnose.hpp"
#include "cli/report/failure_text.hpp"
#include "cli/report/infer_text.hpp"
#include "cli/report/layout.hpp"
#include "cli/report/report.hpp"
#include "cli/report/shape_text.hpp"
#include "cli/report/unknown.hpp"
#include "cli/report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace jhorn::cli {
namespace {

using solver::Verdict;

std::string timeOf(solver::Clock::duration time) {
    return fmt::format("{:8.1f} ms", millisecondsOf(time));
}

Lines linesOf(const std::vector<solver::Invariant>& invariants) {
    Lines lines;
    for (const solver::Invariant& each : invariants) lines.push_back(fmt::format("{}: {}", each.subject, each.formula));
    return lines;
}

Lines attemptsOf(const solver::Result& result) {
    Rows rows;
    for (const auto& [name, ending, time] : result.attempts) {
        const bool repeats = result.obstacle != solver::Obstacle::Fault && result.answer.reason.ends_with(ending);
        rows.push_back({name, timeOf(time), repeats ? "as above" : ending});
    }
    return table(rows);
}

Lines linesOf(const Statistics& statistics) {
    Rows rows;
    for (const auto& [stage, time] : statistics.stages) rows.push_back({stage, timeOf(time)});
    for (const auto& [name, count] : statistics.counts) rows.push_back({name, fmt::format("{:8}", count)});
    return table(rows);
}

class TextWriter {
public:
    explicit TextWriter(const Context& context)
        : options_(context.options), compilation_(context.compilation), program_(context.compilation.program) {}

    Report operator()(const Verification& verification) const {
        const solver::Result& result = verification.result;
        const bool isUnknown = result.answer.verdict == Verdict::Unknown;
        std::string text = fmt::format("{}\n", bannerOf(result.answer.verdict));
        text += verification.checks.empty() ? verdict(result) : eachCheck(verification);
        if (options_.showsTrace)
            for (const Problem& problem : diagnose(compilation_, verification).problems) text += describeTrace(problem);
        if (isUnknown) text += describeUnknown(program_, verification);
        if (options_.request.invariants) text += invariants(result);
        text += section("Entry", bullets(hintsOnEntry(options_, compilation_, result.answer.verdict)));
        text += section("Assumptions", bullets(compilation_.assumptions));
        if (options_.statistics || (isUnknown && !options_.each)) text += section("Attempts", attemptsOf(result));
        if (isUnknown) text += section("What to try", bullets(adviceFor(options_, program_, verification)));
        return {text + evidence(verification)};
    }

    Report operator()(const Clauses& clauses) const { return {options_.clausesFile.empty() ? clauses.text : ""}; }

    Report operator()(const Comparison& comparison) const {
        const auto& [naive, simplified] = comparison;
        const Rows rows{
            {"", "naive", "simplified"},
            {"pulls", std::to_string(naive.placement.pulls), std::to_string(simplified.placement.pulls)},
            {"pushes", std::to_string(naive.placement.pushes), std::to_string(simplified.placement.pushes)},
            {"Horn proof", proofOf(naive.result), proofOf(simplified.result)},
        };
        Rows rules;
        for (const auto& [rule, count] : simplified.placement.firings) rules.push_back({rule, std::to_string(count)});
        const auto orNone = [](Lines lines) { return lines.empty() ? Lines{"none"} : std::move(lines); };
        return {fmt::format("With the {} heap model:\n", nameOf(*options_.request.heap)) + section("", table(rows)) +
                section("Rules that fired", orNone(table(rules))) +
                section("Invariants, naive", orNone(linesOf(naive.result.answer.invariants))) +
                section("Invariants, simplified", orNone(linesOf(simplified.result.answer.invariants)))};
    }

    Report operator()(const Listing& listing) const {
        Rows rows;
        for (const auto& [rule, detail] : listing.firings) rows.push_back({"//", rule, detail});
        return {rows.empty() ? listing.text : fmt::format("{}\n\n{}", fmt::join(table(rows), "\n"), listing.text)};
    }

    /// Standard output belongs to the program.
    Report operator()(const Execution& execution) const {
        const ir::Run& run = execution.run;
        if (run.ending == ir::Ending::Halted) return {};
        if (run.ending == ir::Ending::Failed) return {.errorOutput = describeFailure(compilation_, run)};
        if (run.ending == ir::Ending::AssumptionFailed)
            return {.errorOutput = "jhorn: an assumption is false, so the run ends here\n"};
        return {.errorOutput = fmt::format("jhorn: the run stops: {}\n", solver::reasonOf(program_, run))};
    }

    Report operator()(const ShapeSurvey& survey) const { return {describeSurvey(compilation_, survey)}; }

    Report operator()(const Inference& inference) const { return {describeInference(inference)}; }

    Report operator()(const Stopped& stopped) const {
        const std::string reason = reasonOf(options_, stopped);
        if (options_.command != Command::Verify) return {.errorOutput = fmt::format("jhorn: {}\n", reason)};
        const solver::Obstacle obstacle = stopped.byTime ? solver::Obstacle::Time : solver::Obstacle::Memory;
        return {fmt::format("UNKNOWN\n{}\n", reason) +
                section("What to try", bullets({adviceFor(options_, obstacle).front()}))};
    }

private:
    [[nodiscard]] std::string verdict(const solver::Result& result) const {
        if (result.failing) return describeFailure(compilation_, *result.failing);
        if (result.answer.verdict == Verdict::Safe)
            return fmt::format("{}\n{}\n", claimOf(options_.frontend), methodOf(result));
        return result.answer.reason + "\n";
    }

    [[nodiscard]] std::string invariants(const solver::Result& result) const {
        const Lines lines = linesOf(result.answer.invariants);
        if (result.answer.verdict != Verdict::Safe) return section("Invariants that hold all the same", lines);
        if (!lines.empty()) return section("Invariants", lines);
        if (result.heap) return "The proof needs no invariant.\n";
        return options_.request.engines.horn ? "Horn clauses gave no proof, so there are no invariants.\n"
                                             : "Only Horn clauses give invariants.\n";
    }

    [[nodiscard]] std::string eachCheck(const Verification& verification) const {
        const std::vector<CheckResult>& checks = verification.checks;
        Rows rows;
        Lines reasons;
        // The check that leaves the verdict unknown may be one of the harness's, which is not listed.
        if (const solver::Answer& answer = verification.result.answer; answer.verdict == Verdict::Unknown)
            reasons.push_back(answer.reason);
        std::string failures;
        for (const CheckResult& result : checks) {
            const ir::Position position = result.check.position;
            rows.push_back({std::string(nameOf(result.status)), std::string(nameOf(result.check.kind)),
                            withColumn(program_, position), codeAt(program_, position)});
            if (result.failing) failures += "\n" + describeFailure(compilation_, *result.failing);
            if (result.status == CheckStatus::Unknown && std::ranges::find(reasons, result.reason) == reasons.end())
                reasons.push_back(result.reason);
        }
        return summaryOf(checks) + "\n" + section("", table(rows)) + failures +
               section("Why some are unknown", bullets(reasons));
    }

    [[nodiscard]] std::string evidence(const Verification& verification) const {
        std::string text;
        if (const std::optional<Replay>& replay = verification.replay)
            text = section("To see it on a JVM", replay->commands) + section("But note", bullets(replay->caveats));
        Lines notes;
        if (!options_.replayFolder.empty() && !verification.replay) notes.emplace_back("No failure, so no replay.");
        if (!options_.witnessFile.empty())
            notes.push_back(verification.witness.empty() ? "No failure, so no witness."
                                                         : "The witness is in " + verification.witness);
        if (!options_.certificateFile.empty())
            notes.push_back(verification.certificate.empty() ? "No Horn proof, so no certificate."
                                                             : "The certificate is in " + verification.certificate);
        return notes.empty() ? text : fmt::format("{}\n{}\n", text, fmt::join(notes, "\n"));
    }

    const Options& options_;
    const frontend::Compilation& compilation_;
    const ir::Program& program_;
};

} // namespace

Report asText(const Context& context, const Findings& findings) {
    Report report = std::visit(TextWriter(context), findings);
    // The output of the other commands is for programs to read.
    const Command command = context.options.command;
    const bool isProse = command != Command::Horn && command != Command::Ir && command != Command::Run;
    if (!context.options.pageFile.empty() && !std::holds_alternative<Stopped>(findings))
        report.output += fmt::format("\nThe report is in {}\n", context.options.pageFile);
    if (context.options.statistics)
        (isProse ? report.output : report.errorOutput) += section("Statistics", linesOf(context.statistics));
    if (isProse) report.output = colouredFor(stdout, std::move(report.output));
    report.errorOutput = colouredFor(stderr, std::move(report.errorOutput));
    return report;
}

} // namespace jhorn::cli
