#include "solver/search/long_runs.hpp"

#include <algorithm>
#include <cmath>

namespace jhorn::solver {
namespace {

constexpr std::size_t mostWaiting = 16;
constexpr std::size_t mostInputsWaiting = 1 << 16;

/// Runs on smaller numbers tend to end sooner.
double size(const Unfinished& run) {
    double largest = 0;
    for (const ir::InputValue& value : run.inputs)
        if (ir::isIntegral(value.type)) largest = std::max(largest, std::abs(static_cast<double>(value.bits)));
    return largest;
}

} // namespace

void LongRuns::collect(Runner& runner) {
    for (Unfinished& run : runner.unfinished()) {
        std::size_t tier = 0;
        while (tier < tiers_.size() && limitOf(tier) < 2 * run.steps) ++tier;
        if (tier == tiers_.size() || run.inputs.size() > mostInputsWaiting) continue;
        std::vector<Unfinished>& waiting = tiers_[tier].waiting;
        if (std::ranges::find(waiting, run.inputs, &Unfinished::inputs) != waiting.end()) continue;
        if (waiting.size() == mostWaiting) waiting.erase(waiting.begin());
        waiting.push_back(std::move(run));
    }
    runner.unfinished().clear();
}

bool LongRuns::advance(Runner& runner) {
    std::size_t chosen = tiers_.size();
    const auto cost = [&](std::size_t tier) { return tiers_[tier].spent + limitOf(tier); };
    for (std::size_t tier = 0; tier < tiers_.size(); ++tier) {
        const bool affordable = limitOf(tier) <= std::min(4 * runner.steps(), runner.stepsLeft());
        if (affordable && !tiers_[tier].waiting.empty() && (chosen == tiers_.size() || cost(tier) < cost(chosen)))
            chosen = tier;
    }
    if (chosen == tiers_.size()) return false;

    std::vector<Unfinished>& waiting = tiers_[chosen].waiting;
    Random& random = runner.picker().random();
    const std::size_t first = random.below(waiting.size());
    const std::size_t second = random.below(waiting.size());
    const std::size_t index = size(waiting[first]) <= size(waiting[second]) ? first : second;
    Unfinished run = std::move(waiting[index]);
    waiting.erase(waiting.begin() + index);
    tiers_[chosen].spent += runner.run(std::move(run.inputs), run.rest, limitOf(chosen)).usage.steps;
    return true;
}

} // namespace jhorn::solver
