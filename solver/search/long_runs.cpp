#include "solver/search/long_runs.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace jhorn::solver {
namespace {

constexpr double growth = 8;
constexpr std::size_t mostWaiting = 16;
constexpr std::size_t mostRemembered = 1 << 14;
constexpr std::size_t mostInputsWaiting = 1 << 16;

/// A run is likelier to show something if it is about to flip a comparison for the first time, or if one of its inputs
/// is about a large constant of the program.
int promiseOf(const Unfinished& run, const Dictionary& dictionary) {
    const auto isNearConstant = [&](const ir::InputValue& value) {
        if (!ir::isIntegral(value.type) || value.bits < 100) return false;
        const auto above = std::ranges::lower_bound(dictionary.integers, value.bits - 2);
        return above != dictionary.integers.end() && *above - 2 <= value.bits;
    };
    return static_cast<int>(run.outlook.flipsOpenGoal) +
           static_cast<int>(std::ranges::any_of(run.inputs, isNearConstant));
}

/// Runs on smaller numbers tend to end sooner.
double smallness(const Unfinished& run) {
    double largest = 2;
    for (const ir::InputValue& value : run.inputs)
        if (ir::isIntegral(value.type)) largest = std::max(largest, std::abs(static_cast<double>(value.bits)));
    return 1 / std::log2(largest);
}

} // namespace

void LongRuns::collect(Runner& runner) {
    for (Unfinished& run : runner.unfinished()) {
        const double stretch = run.outlook.stretch == 1 ? growth : 2 + 1.25 * run.outlook.stretch;
        const double needed = stretch * static_cast<double>(run.steps);
        const auto tier = static_cast<std::size_t>(std::log2(needed) / std::log2(growth));
        if (tier >= tiers_.size() || run.inputs.size() > mostInputsWaiting) continue;
        run.steps = static_cast<std::uint64_t>(needed);
        Picker& picker = runner.picker();
        enqueue(tiers_[tier], {promiseOf(run, picker.dictionary()), (1 + picker.random().fraction()) * smallness(run)},
                run);
    }
    runner.unfinished().clear();
}

void LongRuns::enqueue(Tier& tier, Rank rank, Unfinished& run) {
    if (!tier.seen.insert(ir::mixed(digestOf(run.inputs), std::bit_width(run.steps))).second) return;
    tier.waiting.emplace(rank, std::move(run));
    if (tier.waiting.size() > mostWaiting) tier.waiting.erase(tier.waiting.begin());
    if (tier.seen.size() > mostRemembered) tier.seen.clear();
}

void LongRuns::advance(Runner& runner) {
    Tier* chosen = nullptr;
    std::uint64_t leastCost = UINT64_MAX;
    for (Tier& tier : tiers_) {
        if (tier.waiting.empty()) continue;
        const auto& [rank, run] = *tier.waiting.rbegin();
        const int promise = rank.first;
        const std::uint64_t cost = (tier.spent + run.steps) >> (2 * promise);
        if (cost < leastCost &&
            run.steps <= std::min(runner.steps() << (runner.sawHalt() ? promise : 3), runner.stepsLeft())) {
            chosen = &tier;
            leastCost = cost;
        }
    }
    idle_ = chosen == nullptr;
    if (idle_) return;
    Unfinished run = std::move(chosen->waiting.extract(std::prev(chosen->waiting.end())).mapped());
    chosen->spent += runner.run(std::move(run.inputs), run.rest, run.steps).usage.steps;
}

} // namespace jhorn::solver
