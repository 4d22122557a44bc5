// `jhorn verify`
#include "cli/commands/commands.hpp"
#include "cli/each_check.hpp"
#include "cli/time_limit.hpp"
#include "frontend/summaries.hpp"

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

Verification verify(const Job& job, solver::Request request) {
    if (job.options.each) return verifyEach(job.compilation, request);
    const ir::Program& exact = job.compilation.program;
    if (frontend::usesSummarisedClasses(exact))
        request.summarised = [&] { return frontend::compileSummarised(job.options.frontend, exact).program; };
    return {solver::verify(exact, request)};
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
    frontend::Options separating = job.options.frontend;
    separating.separateChecks = true;
    Overview overview{.separated = frontend::compile(separating), .invariants = whole.invariants};
    request.invariants = request.certificate = false;
    overview.checks = verifyEach(overview.separated, request).checks;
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
