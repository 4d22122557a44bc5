// `jhorn verify`
#include "cli/commands/commands.hpp"
#include "cli/each_check.hpp"
#include "cli/time_limit.hpp"
#include "frontend/summaries.hpp"

#include <algorithm>
#include <ctime>
#include <numeric>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;
using solver::Verdict;

/// Once the verdict is known, the rest of a page is not worth a long wait.
constexpr auto patienceForOverview = 10s;
/// After a proof of all checks, only whether they are reached is left to find.
constexpr auto patienceAfterProof = 2s;
constexpr int percentOfTimeForVerdict = 75;

/// An unknown verdict is followed by a survey of the checks, for which the last tenth of the time is kept.
constexpr auto patienceForSurvey = 2s;
constexpr int percentOfTimeBeforeSurvey = 90;

frontend::Compilation withSeparateChecks(const Job& job) {
    frontend::Options separating = job.options.frontend;
    separating.separateChecks = true;
    return frontend::compile(separating);
}

/// Checks that fail to be proved together may each be proved apart, and a failure may turn up after all.
void survey(const Job& job, Verification& verification, solver::Request request) {
    const frontend::Compilation separated = withSeparateChecks(job);
    const std::vector<ir::SourceFile>& files = job.compilation.program.files;
    if (!std::ranges::equal(files, separated.program.files, {}, &ir::SourceFile::path, &ir::SourceFile::path)) return;
    request.invariants = request.certificate = false;
    Verification each = verifyEachAfter(verification.result, separated, job.options.frontend, request);
    if (each.result.failing) {
        ir::HintedInputs inputs(each.result.answer.inputs);
        each.result.failing = ir::run(job.compilation.program, inputs, {.deadline = job.request.deadline});
        if (!each.result.failing->failure) return;
    }
    if (each.result.answer.verdict == Verdict::Unknown) {
        verification.survey = std::move(each.checks);
        return;
    }
    each.result.answer.invariants = std::move(verification.result.answer.invariants);
    verification.result = std::move(each.result);
}

Verification verify(const Job& job, solver::Request request) {
    if (job.options.each) return verifyEach(job.compilation, job.options.frontend, request);
    const ir::Program& exact = job.compilation.program;
    if (frontend::usesSummarisedClasses(exact))
        request.summarised = [&] { return frontend::compileSummarised(job.options.frontend, exact).program; };
    // A property file stands for a competition, which wants nothing but the verdict.
    if (!job.options.specification.empty()) return {solver::verify(exact, request)};
    const auto timeToCompile = std::clock() * 1000ms / CLOCKS_PER_SEC;
    solver::Request first = request;
    first.deadline =
        std::max(partOfTheWayTo(request.deadline, percentOfTimeBeforeSurvey), request.deadline - patienceForSurvey);
    Verification verification{solver::verify(exact, first)};

    // No check can be proved if a run reaches something without a model.
    const solver::Obstacle obstacle = verification.result.obstacle;
    if (obstacle == solver::Obstacle::None || obstacle == solver::Obstacle::NoModel) return verification;
    solver::Request rest = request;
    rest.deadline = std::min(request.deadline, solver::Clock::now() + patienceForSurvey);
    // Reading the sources again does not watch the clock.
    if (solver::Clock::now() + 4 * timeToCompile < rest.deadline) survey(job, verification, rest);
    return verification;
}

/// After `--each`, whose many proofs have no invariants in common.
Overview withInvariants(const Job& job, const Verification& verification, solver::Request request) {
    Overview overview{job.compilation, verification.checks};
    if (verification.result.answer.verdict == Verdict::Unsafe) return overview;
    const frontend::Compilation& compilation = job.compilation;
    Group all(compilation.checks.size());
    std::iota(all.begin(), all.end(), 0);
    request.invariants = true;
    overview.invariants =
        solver::verify(frontend::failingAt(compilation.program, compilation.checks, all), request).answer.invariants;
    return overview;
}

/// After a verdict on the whole program.
Overview withChecks(const Job& job, const solver::Answer& whole, solver::Request request) {
    Overview overview{.separated = withSeparateChecks(job), .invariants = whole.invariants};
    request.invariants = request.certificate = false;
    overview.checks = verifyEach(overview.separated, job.options.frontend, request).checks;
    for (CheckResult& result : overview.checks)
        if (whole.verdict == Verdict::Safe && result.status == CheckStatus::Unknown)
            result.status = CheckStatus::Proved;
    return overview;
}

Verification verifyWithOverview(const Job& job) {
    solver::Request first = job.request;
    first.invariants = !job.options.each;
    first.deadline = partOfTheWayTo(first.deadline, percentOfTimeForVerdict);
    Verification verification = verify(job, first);

    solver::Request rest = job.request;
    const bool isAllProved = !job.options.each && verification.result.answer.verdict == Verdict::Safe;
    rest.deadline =
        std::min(rest.deadline, solver::Clock::now() + (isAllProved ? patienceAfterProof : patienceForOverview));
    verification.overview =
        job.options.each ? withInvariants(job, verification, rest) : withChecks(job, verification.result.answer, rest);
    return verification;
}

} // namespace

Findings verifyProgram(const Job& job) {
    Verification verification = job.options.pageFile.empty() ? verify(job, job.request) : verifyWithOverview(job);
    job.counts = verification.result.answer.statistics;
    return verification;
}

} // namespace jhorn::cli
