#include "solver/search/corpus.hpp"

#include <algorithm>
#include <cmath>

namespace jhorn::solver {
namespace {

/// Of a longer run, only the start is worth varying.
constexpr std::size_t mostInputsKept = 2048;

bool isOpen(const Goal& goal) {
    return !goal.outcomes[0] || !goal.outcomes[1];
}

std::uint64_t attention(const Goal& goal) {
    return (goal.stepsSpent + 1000) * (goal.responsive ? 1 : 64);
}

} // namespace

void Corpus::learn(const ir::Inputs& inputs, std::uint64_t steps, Novelty novelty,
                   const std::vector<Sighting>& sightings) {
    const std::size_t kept = std::min(inputs.size(), mostInputsKept);
    const bool whole = kept == inputs.size() && steps != 0;
    std::shared_ptr<const Sample> sample;
    const auto share = [&] {
        if (!sample)
            sample = std::make_shared<Sample>(ir::Inputs(inputs.begin(), inputs.begin() + kept), whole ? steps : 0);
        return sample;
    };

    bool worthKeeping = novelty == Novelty::NewBranch || (novelty == Novelty::NewCount && whole) || samples_.empty();
    for (const Sighting& sighting : sightings) {
        if (sighting.comparison == goals_.size()) {
            goals_.emplace_back();
            open_.push_back(sighting.comparison);
        }
        Goal& goal = goals_[sighting.comparison];
        const double distance = std::abs(sighting.gap);
        goal.responsive |= goal.nearest && distance != goal.distance;
        if (!isOpen(goal)) continue;
        for (const bool outcome : {false, true}) goal.outcomes[outcome] |= sighting.outcomes[outcome] > 0;
        if (!isOpen(goal)) {
            // Arithmetic on a comparison's result takes no branch.
            worthKeeping = true;
            goal.responsive = true;
        } else if (!goal.nearest || (whole && (distance < goal.distance || goal.nearest->steps == 0))) {
            goal.distance = distance;
            goal.nearest = share();
        }
    }
    if (worthKeeping) samples_.push_back(share());
}

Outlook Corpus::outlook(const std::vector<Sighting>& sightings) const {
    constexpr std::uint32_t leastApproaches = 8;
    constexpr double never = std::numeric_limits<double>::infinity();
    double first = never;
    double firstOpen = never;
    for (const Sighting& sighting : sightings) {
        if (sighting.approaches < leastApproaches || !sighting.isOneSided()) continue;
        const double stretch = 1 / (1 - std::abs(sighting.gap / sighting.firstGap));
        first = std::min(first, stretch);
        if (isOpen(goals_[sighting.comparison])) firstOpen = std::min(firstOpen, stretch);
    }
    return first == never ? Outlook{} : Outlook{first, firstOpen <= 1.05 * first};
}

std::shared_ptr<const Sample> Corpus::pick(Random& random) const {
    const auto candidate = [&] {
        const std::size_t age = random.oneIn(2) ? random.bits() : random.anyScale(std::bit_width(samples_.size()));
        return samples_[samples_.size() - 1 - age % samples_.size()];
    };
    const std::shared_ptr<const Sample> first = candidate();
    const std::shared_ptr<const Sample> second = candidate();
    return first->steps > 8 * second->steps && second->steps != 0 ? second : first;
}

ComparisonId Corpus::neglectedGoal() {
    std::erase_if(open_, [&](ComparisonId comparison) { return !isOpen(goals_[comparison]); });
    // Of equals the latest wins, since it lies deepest in the program.
    const auto least = std::min_element(open_.rbegin(), open_.rend(), [&](ComparisonId a, ComparisonId b) {
        return attention(goals_[a]) < attention(goals_[b]);
    });
    return least == open_.rend() ? ir::none : *least;
}

} // namespace jhorn::solver
