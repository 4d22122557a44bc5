// What the search remembers of its runs: those that did something new, and those that came nearest to doing so.
#pragma once

#include "ir/interpreter/inputs.hpp"
#include "solver/search/feedback.hpp"
#include "solver/search/random.hpp"

#include <memory>

namespace jhorn::solver {

struct Sample {
    ir::Inputs inputs;
    std::uint64_t steps = 0; ///< 0 if the run was cut off.
};

/// A comparison, over all runs. It is open while it has only ever come out one way.
struct Goal {
    std::array<bool, 2> outcomes{};
    double distance = std::numeric_limits<double>::infinity();
    std::shared_ptr<const Sample> nearest;
    /// Its gap differs between runs, so inputs have a say in it.
    bool responsive = false;
    std::uint32_t attempts = 0;
    std::uint64_t stepsSpent = 0;
};

/// What a run that was cut off was heading for, judged by the gaps that were steadily narrowing.
struct Outlook {
    /// How many times as long it would take until the first of them closes; 1 if there is none.
    double stretch = 1;
    bool flipsOpenGoal = false;
};

class Corpus {
public:
    void learn(const ir::Inputs& inputs, std::uint64_t steps, Novelty novelty, const std::vector<Sighting>& sightings);

    [[nodiscard]] Outlook outlook(const std::vector<Sighting>& sightings) const;

    [[nodiscard]] bool empty() const { return samples_.empty(); }
    /// Recent and quick ones are likelier.
    std::shared_ptr<const Sample> pick(Random& random) const;

    /// The open goal that has had the least attention for its promise, or `none`.
    ComparisonId neglectedGoal();
    Goal& goal(ComparisonId comparison) { return goals_[comparison]; }

private:
    std::vector<std::shared_ptr<const Sample>> samples_;
    std::vector<Goal> goals_;
    std::vector<ComparisonId> open_; ///< May still hold some that are closed.
};

} // namespace jhorn::solver
