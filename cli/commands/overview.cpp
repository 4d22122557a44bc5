// What the page of `verify` shows besides the verdict. It comes from the time that the verdict has left over, and never
// says otherwise.
#include "cli/commands/commands.hpp"
#include "cli/each_check.hpp"

#include <algorithm>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;
using solver::Clock;
using solver::Verdict;

constexpr Clock::duration patience = 10s;
/// After a proof of all checks, only whether they are reached is left to find.
constexpr Clock::duration patienceAfterProof = 2s;

solver::Request within(Clock::duration time, solver::Request request) {
    request.deadline = std::min(request.deadline, Clock::now() + time);
    request.invariants = request.certificate = false;
    return request;
}

std::vector<solver::Invariant> invariantsOf(const Job& job, const solver::Result& result) {
    if (result.failing || !job.request.engines.horn) return {};
    if (job.request.invariants) return result.answer.invariants;
    // A proof that took long takes as long again.
    Clock::duration longest{};
    for (const solver::AttemptRecord& attempt : result.attempts) longest = std::max(longest, attempt.time);
    solver::Request request = within(result.heap ? patience + 2 * longest : patience, job.request);
    if (Clock::now() >= request.deadline) return {};
    request.engines = {.concrete = false, .symbolic = false};
    request.invariants = true;
    return verifyWhole(job, request).answer.invariants;
}

/// The check that this run of the whole program fails.
void markFailing(Overview& overview, const ir::Run& run) {
    const std::vector<frontend::Check>& checks = overview.separated.checks;
    ir::HintedInputs inputs(run.inputValues());
    ir::Run again = ir::run(frontend::failingAt(overview.separated.program, checks, allOf(checks)), inputs);
    if (!again.failure) return;
    const frontend::Check& failed = checks[takeCheckIndex(*again.failure)];
    for (CheckResult& result : overview.checks)
        if (result.check.counts == failed.counts) result = {result.check, CheckStatus::Fails, again};
}

void addChecks(Overview& overview, const Job& job, const Verification& verification) {
    const solver::Result& whole = verification.result;
    if (whole.answer.verdict == Verdict::Unknown) {
        overview.checks = verification.survey;
        if (overview.checks.empty()) overview.checks = unknownChecks(overview.separated, whole.answer.reason);
        return;
    }
    const solver::Request request = within(whole.failing ? patience : patienceAfterProof, job.request);
    overview.checks = verifyEach(overview.separated, job.options.frontend, request).checks;
    if (whole.failing) return markFailing(overview, *whole.failing);
    for (CheckResult& result : overview.checks)
        if (result.status == CheckStatus::Unknown) result.status = CheckStatus::Proved;
}

} // namespace

Overview overviewOf(const Job& job, const Verification& verification) {
    Overview overview;
    if (job.options.each) {
        overview = {job.compilation, verification.checks};
    } else {
        overview.separated = withSeparateChecks(job);
        addChecks(overview, job, verification);
    }
    overview.invariants = invariantsOf(job, verification.result);
    return overview;
}

} // namespace jhorn::cli
