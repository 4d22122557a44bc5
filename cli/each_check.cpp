#include "cli/each_check.hpp"

#include "frontend/summaries.hpp"

#include <algorithm>
#include <set>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;
using solver::Verdict;

/// That a check is unreachable is only a hint, not worth a long wait.
constexpr auto patienceForReachability = 3s;

int severityOf(Verdict verdict) {
    return verdict == Verdict::Unsafe ? 2 : verdict == Verdict::Unknown ? 1 : 0;
}

CheckResult resultFor(const frontend::Check& check, const solver::Result& result) {
    if (result.failing) return {check, CheckStatus::Fails, result.failing};
    if (result.answer.verdict == Verdict::Safe) return {check, CheckStatus::Proved};
    return {check, CheckStatus::Unknown, std::nullopt, result.answer.reason};
}

std::vector<ir::Position> placesOf(const std::vector<frontend::Check>& checks) {
    std::vector<ir::Position> places(checks.size());
    std::ranges::transform(checks, places.begin(), &frontend::Check::position);
    return places;
}

/// The program with summaries of collections. All its checks count but those that stand for one outside the group.
ir::Program summarisedFailingAt(const frontend::Compilation& exact, frontend::Options options, const Group& group) {
    const auto keyOf = [](const frontend::Compilation& compilation, std::size_t index) {
        const auto& [file, line, column] = compilation.checks[index].position;
        return std::tuple(compilation.program.files[file].path, line, column, compilation.checks[index].kind);
    };
    std::set<decltype(keyOf(exact, 0))> ignored;
    // The two harnesses may differ, so a place in one says nothing of the other.
    for (std::size_t index = 0; index < exact.checks.size(); ++index)
        if (exact.program.files[exact.checks[index].position.file].origin != ir::Origin::Harness)
            ignored.insert(keyOf(exact, index));
    for (const std::size_t index : group) ignored.erase(keyOf(exact, index));

    options.separateChecks = true;
    frontend::Compilation summarised = frontend::compileSummarised(std::move(options), exact.program);
    Group counted;
    for (std::size_t index = 0; index < summarised.checks.size(); ++index)
        if (!ignored.contains(keyOf(summarised, index))) counted.push_back(index);
    return frontend::failingAt(std::move(summarised.program), summarised.checks, counted);
}

/// The checks come by their index.
Verification settleAll(const frontend::Compilation& compilation, const frontend::Options& options,
                       const solver::Request& request, const solver::Result* whole) {
    const std::vector<frontend::Check>& checks = compilation.checks;
    const auto failing = [&](const Group& group) { return frontend::failingAt(compilation.program, checks, group); };
    // With no check at all, it still has to be shown that no run meets something without a model.
    if (checks.empty()) return {whole != nullptr ? *whole : solver::verify(failing({}), request)};

    Hints hints{placesOf(checks), whole};
    if (frontend::isWorthSummarising(compilation))
        hints.summarised = [&](const Group& group) { return summarisedFailingAt(compilation, options, group); };
    const std::map<std::size_t, solver::Result> results = settle(failing, allOf(checks), request, hints);
    const auto firstOfTheWorst = std::ranges::min_element(results, {}, [&](const auto& entry) {
        return std::pair(-severityOf(entry.second.answer.verdict), checks[entry.first].position);
    });
    Verification verification{firstOfTheWorst->second};
    for (const auto& [index, result] : results) verification.checks.push_back(resultFor(checks[index], result));
    return verification;
}

bool isUsers(const frontend::Compilation& compilation, const CheckResult& result) {
    return compilation.program.files[result.check.position.file].origin == ir::Origin::User;
}

void markUnreachable(std::vector<CheckResult>& results, const frontend::Compilation& compilation,
                     solver::Request request) {
    Group proved;
    for (std::size_t index = 0; index < results.size(); ++index)
        if (results[index].status == CheckStatus::Proved && isUsers(compilation, results[index]))
            proved.push_back(index);
    const std::vector<frontend::Check>& checks = compilation.checks;
    const auto reaching = [&](const Group& group) { return frontend::reaching(compilation.program, checks, group); };
    request.deadline = std::min(request.deadline, solver::Clock::now() + patienceForReachability);
    request.invariants = request.certificate = false;
    for (const auto& [index, result] : settle(reaching, proved, request, {.places = placesOf(checks), .isHasty = true}))
        if (result.answer.verdict == Verdict::Safe) results[index].status = CheckStatus::Unreachable;
}

/// The calls that a harness makes, and the throws that its client catches, are worth a line only if they fail.
void dropIdleChecks(std::vector<CheckResult>& results, const frontend::Compilation& compilation) {
    std::erase_if(results, [&](const CheckResult& result) {
        const bool isApi = compilation.usesHarness && result.check.kind == frontend::CheckKind::Throw;
        return !result.failing && (isApi || !isUsers(compilation, result));
    });
}

Verification inOrder(Verification verification, const frontend::Compilation& compilation) {
    dropIdleChecks(verification.checks, compilation);
    for (CheckResult& result : verification.checks)
        if (!isUsers(compilation, result)) result.check.position = result.failing->failure->position;
    std::ranges::stable_sort(verification.checks, {}, [](const CheckResult& result) { return result.check.position; });
    return verification;
}

} // namespace

std::vector<CheckResult> unknownChecks(const frontend::Compilation& compilation, const std::string& reason) {
    std::vector<CheckResult> results;
    results.reserve(compilation.checks.size());
    for (const frontend::Check& check : compilation.checks) results.push_back({.check = check, .reason = reason});
    dropIdleChecks(results, compilation);
    return results;
}

Verification verifyEach(const frontend::Compilation& compilation, const frontend::Options& options,
                        const solver::Request& request) {
    Verification verification = settleAll(compilation, options, request, nullptr);
    markUnreachable(verification.checks, compilation, request);
    return inOrder(std::move(verification), compilation);
}

Verification verifyEachAfter(const solver::Result& whole, const frontend::Compilation& compilation,
                             const frontend::Options& options, const solver::Request& request) {
    return inOrder(settleAll(compilation, options, request, &whole), compilation);
}

} // namespace jhorn::cli
