// Checks are verified in groups, since one proof of all costs little more than a proof of one. A failure settles its
// own check and the rest are tried again; a group with no verdict is halved; a single check that ran out of time goes
// to the back of the line with more. The same is then done with the question whether a run gets to the check at all,
// for those that were proved.
#include "cli/each_check.hpp"

#include <algorithm>
#include <deque>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;
using solver::Clock;
using solver::Verdict;

/// That a check is unreachable is only a hint, not worth a long wait.
constexpr auto patienceForReachability = 3s;
/// Enough for most proofs that succeed at all.
constexpr auto firstPatience = 400ms;

struct Task {
    Group group;
    Clock::duration patience = firstPatience;
};

/// Removes the index of the failed check from what the failure shows.
std::size_t takeCheckIndex(ir::Failure& failure) {
    if (failure.shown.empty() || failure.shown.back().text != frontend::checkIndexLabel)
        throw ir::InternalError("a failure does not name its check");
    const std::size_t index = std::stoul(failure.shown.back().value);
    failure.shown.pop_back();
    return index;
}

Group checksOfUser(const frontend::Compilation& compilation) {
    Group group;
    for (std::size_t index = 0; index < compilation.checks.size(); ++index)
        if (compilation.program.files[compilation.checks[index].position.file].origin == ir::Origin::User)
            group.push_back(index);
    return group;
}

solver::Result outOfTime() {
    return {.answer = {.reason = "the time limit ran out"}, .obstacle = solver::Obstacle::Time};
}

int severityOf(Verdict verdict) {
    return verdict == Verdict::Unsafe ? 2 : verdict == Verdict::Unknown ? 1 : 0;
}

CheckResult resultFor(const frontend::Check& check, const solver::Result& result) {
    if (result.failing) return {check, CheckStatus::Fails, result.failing};
    if (result.answer.verdict == Verdict::Safe) return {check, CheckStatus::Proved};
    return {check, CheckStatus::Unknown, std::nullopt, result.answer.reason};
}

} // namespace

std::map<std::size_t, solver::Result> settle(const Question& question, const Group& all, solver::Request request) {
    const solver::Deadline deadline = request.deadline;
    std::map<std::size_t, solver::Result> results;
    std::deque<Task> tasks{{all, std::max<Clock::duration>(firstPatience, (deadline - Clock::now()) / 5)}};
    while (!tasks.empty() && Clock::now() < deadline) {
        auto [group, patience] = std::move(tasks.front());
        tasks.pop_front();
        if (group.empty()) continue;
        const bool isLast = tasks.empty() && group.size() == 1;
        request.deadline = isLast ? deadline : std::min(deadline, Clock::now() + patience);
        solver::Result result = solver::verify(question(group), request);

        if (result.failing) {
            const std::size_t index = takeCheckIndex(*result.failing->failure);
            if (std::erase(group, index) == 0) throw ir::InternalError("a check that does not count has failed");
            results[index] = std::move(result);
            tasks.push_front({std::move(group), patience});
        } else if (result.answer.verdict == Verdict::Safe || group.size() == 1) {
            for (const std::size_t index : group) results[index] = result;
            if (result.obstacle == solver::Obstacle::Time) tasks.push_back({std::move(group), 4 * patience});
        } else {
            const auto middle = group.begin() + std::ssize(group) / 2;
            tasks.push_back({{group.begin(), middle}});
            tasks.push_back({{middle, group.end()}});
        }
    }
    for (const std::size_t index : all) results.try_emplace(index, outOfTime());
    return results;
}

Verification verifyEach(const frontend::Compilation& compilation, const solver::Request& request) {
    const std::vector<frontend::Check>& checks = compilation.checks;
    const Group all = checksOfUser(compilation);
    // With no check at all, it still has to be shown that no run meets something without a model.
    if (all.empty()) return {solver::verify(frontend::failingAt(compilation.program, checks, {}), request)};

    const auto failing = [&](const Group& group) { return frontend::failingAt(compilation.program, checks, group); };
    const std::map<std::size_t, solver::Result> results = settle(failing, all, request);

    Verification verification;
    Group proved;
    for (const std::size_t index : all) {
        const solver::Result& result = results.at(index);
        verification.checks.push_back(resultFor(checks[index], result));
        if (result.answer.verdict == Verdict::Safe) proved.push_back(index);
        if (index == all.front() || severityOf(result.answer.verdict) > severityOf(verification.result.answer.verdict))
            verification.result = result;
    }

    solver::Request brief = request;
    brief.deadline = std::min(request.deadline, Clock::now() + patienceForReachability);
    const auto reaching = [&](const Group& group) { return frontend::reaching(compilation.program, checks, group); };
    for (const auto& [index, result] : settle(reaching, proved, brief))
        if (result.answer.verdict == Verdict::Safe) verification.checks[index].status = CheckStatus::Unreachable;

    std::ranges::stable_sort(verification.checks, {}, [](const CheckResult& result) { return result.check.position; });
    return verification;
}

} // namespace jhorn::cli
