// `jhorn verify`
#include "cli/commands/commands.hpp"
#include "cli/each_check.hpp"
#include "cli/on_jvm.hpp"
#include "cli/time_limit.hpp"
#include "frontend/summaries.hpp"

#include <algorithm>
#include <ctime>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;
using solver::Verdict;

/// An unknown verdict is followed by a survey of the checks, for which the last tenth of the time is kept.
constexpr auto patienceForSurvey = 2s;
constexpr int percentOfTimeBeforeSurvey = 90;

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

Verification verify(const Job& job) {
    const solver::Request& request = job.request;
    if (job.options.each) return verifyEach(job.compilation, job.options.frontend, request);
    // A property file stands for a competition, which wants nothing but the verdict.
    if (!job.options.specification.empty()) return {verifyWhole(job, request)};
    const auto timeToCompile = std::clock() * 1000ms / CLOCKS_PER_SEC;
    solver::Request first = request;
    first.deadline =
        std::max(partOfTheWayTo(request.deadline, percentOfTimeBeforeSurvey), request.deadline - patienceForSurvey);
    Verification verification{verifyWhole(job, first)};

    // No check can be proved if a run reaches something without a model.
    const solver::Obstacle obstacle = verification.result.obstacle;
    if (obstacle == solver::Obstacle::None || obstacle == solver::Obstacle::NoModel) return verification;
    solver::Request rest = request;
    rest.deadline = std::min(request.deadline, solver::Clock::now() + patienceForSurvey);
    // Reading the sources again does not watch the clock.
    if (solver::Clock::now() + 4 * timeToCompile < rest.deadline) survey(job, verification, rest);
    return verification;
}

void addAssertMessages(const Job& job, Verification& verification) {
    JvmSequel sequel(job.options.frontend, job.compilation.program);
    const auto add = [&](std::optional<ir::Run>& failing) {
        if (failing) sequel.addMessage(*failing, job.request.deadline);
    };
    add(verification.result.failing);
    for (CheckResult& result : verification.checks) add(result.failing);
    if (verification.overview)
        for (CheckResult& result : verification.overview->checks) add(result.failing);
}

} // namespace

frontend::Compilation withSeparateChecks(const Job& job) {
    frontend::Options separating = job.options.frontend;
    separating.separateChecks = true;
    return frontend::compile(separating);
}

solver::Result verifyWhole(const Job& job, solver::Request request) {
    const frontend::Compilation& exact = job.compilation;
    frontend::Options options = job.options.frontend;
    options.separateChecks = false;
    request.prefersExact =
        (request.invariants || request.certificate) && !frontend::usesSummarisedClasses(exact.program);
    if (frontend::isWorthSummarising(exact))
        request.summarised = [&] { return frontend::compileSummarised(options, exact.program).program; };
    if (!job.options.each) return solver::verify(exact.program, request);
    return solver::verify(frontend::failingAt(exact.program, exact.checks, allOf(exact.checks)), request);
}

Findings verifyProgram(const Job& job) {
    Verification verification = verify(job);
    job.counts = verification.result.answer.statistics;
    // What follows only adds to the verdict, and must not lose it by reading the sources again at the last moment.
    TimeLimit::lift();
    if (!job.options.pageFile.empty()) verification.overview = overviewOf(job, verification);
    if (job.options.specification.empty()) addAssertMessages(job, verification);
    return verification;
}

} // namespace jhorn::cli
