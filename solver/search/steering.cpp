#include "solver/search/steering.hpp"

#include "solver/search/axis.hpp"
#include "solver/search/line_search.hpp"
#include "solver/search/mutation.hpp"
#include "solver/search/substitution.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace jhorn::solver {
namespace {

using ir::Inputs;

constexpr double unreached = std::numeric_limits<double>::infinity();
constexpr std::size_t mostAxesPerSweep = 12;

struct Aim {
    ComparisonId comparison;
    bool outcome;
    std::uint32_t occurrence = 0; ///< Which, counting from 1; 0 for any.
};

class Descent {
public:
    /// No run of it starts after the runner has taken `lastStep` steps.
    Descent(Runner& runner, Aim aim, std::uint64_t stepLimit, std::uint64_t lastStep)
        : runner_(runner), random_(runner.picker().random()), aim_(aim), stepLimit_(stepLimit), lastStep_(lastStep) {}

    /// Returns the gap of a run on these inputs, and moves there unless that is wider.
    double tryInputs(Inputs inputs, const Style& rest = {}) {
        runner_.feedback().focusOn(aim_.comparison, aim_.occurrence);
        runner_.run(std::move(inputs), rest, stepLimit_);
        return assessLatestRun();
    }

    double assessLatestRun() {
        const Sighting* sighting = latestSighting();
        if (sighting == nullptr) return unreached;
        arrived_ = sighting->outcomes[aim_.outcome] > 0;
        if (arrived_ || std::abs(sighting->gap) <= std::abs(gap_)) {
            gap_ = sighting->gap;
            inputs_ = runner_.drawn();
        }
        return sighting->gap;
    }

    /// If so, the latest run is the one that did.
    [[nodiscard]] bool hasArrived() const { return arrived_; }
    [[nodiscard]] bool isOnCourse() const { return gap_ != unreached; }

    /// The latest run must be the one that the descent stands at.
    void substitute() {
        const Sighting* sighting = latestSighting();
        if (sighting == nullptr || isOver()) return;
        for (Inputs& variant : substitutions(inputs_, *sighting, random_))
            if (!isOver()) tryInputs(std::move(variant));
    }

    /// Sweeps again for as long as that pays.
    void sweep(std::size_t frozenInput = SIZE_MAX) {
        for (double before = unreached; std::abs(gap_) < before / 2 && !isOver();) {
            before = std::abs(gap_);
            std::vector<Axis> axes = axesOf(inputs_);
            for (std::size_t i = 0; i < std::min(axes.size(), mostAxesPerSweep) && !isOver(); ++i) {
                std::swap(axes[i], axes[i + random_.below(axes.size() - i)]);
                if (axes[i].input != frozenInput) searchAlong(axes[i]);
            }
        }
    }

    void wander(std::size_t patience) {
        for (std::size_t left = patience; left > 0 && !isOver(); --left) {
            const double before = std::abs(gap_);
            Inputs mutant = mutated(inputs_, runner_.picker());
            tryInputs(std::move(mutant), runner_.picker().style());
            if (std::abs(gap_) < before * 0.999) left = patience;
        }
    }

    /// From now on, a move that turns the latest run's path away from the aim is made up for by moving another input.
    /// That is the only way to follow an equation between inputs that guards the comparison.
    void keepToPath() {
        for (const Sighting& sighting : runner_.feedback().sightings()) {
            if (sighting.comparison == aim_.comparison) break;
            if (sighting.isOneSided()) path_.emplace(sighting.comparison, sighting.lastOutcome);
        }
    }

private:
    [[nodiscard]] bool isOver() const { return arrived_ || runner_.steps() >= lastStep_ || runner_.shouldStop(); }

    [[nodiscard]] const Sighting* latestSighting() const {
        return aim_.occurrence == 0 ? runner_.feedback().sighting(aim_.comparison) : runner_.feedback().focused();
    }

    void searchAlong(const Axis& axis) {
        if (!axis.existsIn(inputs_)) return;
        const Inputs origin = inputs_;
        const long double start = axis.read(origin);
        if (!std::isfinite(start)) return;
        const bool real = ir::isFloating(origin[axis.input].type);
        const long double step = real ? (start == 0 ? 1 : start) * 0x1p-10L : 1;
        const Probe first{start, gap_};
        searchLine(first, step * random_.sign(), [&](long double at) -> std::optional<Probe> {
            if (isOver()) return std::nullopt;
            Inputs moved = origin;
            axis.write(moved, at);
            const long double reached = axis.read(moved);
            if (reached == start) return first;
            const double gap = tryInputs(std::move(moved));
            return Probe{reached, gap == unreached ? returnToPath(axis.input) : gap};
        });
    }

    double returnToPath(std::size_t movedInput) {
        constexpr int mostRepairs = 4;
        for (int repairs = 0; repairs < mostRepairs && !path_.empty(); ++repairs) {
            const std::optional<Aim> lost = firstDeparture();
            if (!lost) break;
            Descent repair(runner_, *lost, stepLimit_, lastStep_);
            repair.assessLatestRun();
            repair.sweep(movedInput);
            if (!repair.arrived_) break;
            if (const double gap = assessLatestRun(); gap != unreached) return gap;
        }
        return unreached;
    }

    [[nodiscard]] std::optional<Aim> firstDeparture() const {
        for (const Sighting& sighting : runner_.feedback().sightings())
            if (const auto kept = path_.find(sighting.comparison);
                kept != path_.end() && sighting.outcomes[kept->second] == 0)
                return Aim{kept->first, kept->second};
        return std::nullopt;
    }

    Runner& runner_;
    Random& random_;
    Aim aim_;
    std::uint64_t stepLimit_;
    std::uint64_t lastStep_;
    std::unordered_map<ComparisonId, bool> path_;

    Inputs inputs_;
    double gap_ = unreached;
    bool arrived_ = false;
};

/// An attempt may take a share of all that was spent before it, so early ones are brief.
std::uint64_t lastStepOfAttempt(const Runner& runner) {
    return runner.steps() + 10'000 + std::min<std::uint64_t>(runner.steps() / 16, 200 * runner.stepLimit());
}

/// An occurrence in the latest run of a comparison that can go both ways; mostly its last, and late in the run.
std::optional<Aim> pickKnownFlip(Runner& runner) {
    std::vector<Aim> aims;
    for (const Sighting& sighting : runner.feedback().sightings()) {
        const Goal& goal = runner.corpus().goal(sighting.comparison);
        if (goal.outcomes[0] && goal.outcomes[1])
            aims.push_back({sighting.comparison, !sighting.lastOutcome, sighting.count()});
    }
    if (aims.empty()) return std::nullopt;
    Random& random = runner.picker().random();
    Aim aim = aims[aims.size() - 1 - (random.oneIn(2) ? random.bits() : random.anyScale(3)) % aims.size()];
    if (aim.occurrence > 1 && random.oneIn(4))
        aim = {aim.comparison, random.oneIn(2), static_cast<std::uint32_t>(random.between(1, aim.occurrence))};
    return aim;
}

} // namespace

void steerToOpenGoal(Runner& runner) {
    constexpr int mostRestarts = 8;
    const ComparisonId comparison = runner.corpus().neglectedGoal();
    if (comparison == ir::none) return runMutant(runner);
    const Goal goal = runner.corpus().goal(comparison);
    const std::uint64_t firstStep = runner.steps();
    Picker& picker = runner.picker();
    Descent descent(runner, {comparison, goal.outcomes[0]}, runner.stepLimitNear(*goal.nearest),
                    lastStepOfAttempt(runner));

    // The nearest run may sit in a local minimum, so every other attempt starts elsewhere.
    for (int restart = 0; goal.attempts % 2 == 1 && restart < mostRestarts && !descent.isOnCourse(); ++restart) {
        const std::shared_ptr<const Sample> from =
            restart % 2 == 0 ? runner.corpus().pick(picker.random()) : goal.nearest;
        Inputs start = restart == 0 ? Inputs{} : mutated(from->inputs, picker);
        descent.tryInputs(std::move(start), picker.style());
    }
    if (!descent.isOnCourse()) descent.tryInputs(goal.nearest->inputs);
    if (descent.isOnCourse()) {
        if (goal.attempts % 8 == 2 || goal.attempts % 8 == 5) descent.keepToPath();
        descent.substitute();
        descent.sweep();
        if (goal.attempts > 0) descent.wander(std::min(4 * goal.attempts, 64U));
    }
    Goal& attempted = runner.corpus().goal(comparison);
    ++attempted.attempts;
    attempted.stepsSpent += runner.steps() - firstStep;
    if (attempted.distance < 0.9 * goal.distance) attempted.stepsSpent /= 2;
}

void steerOffSample(Runner& runner) {
    Random& random = runner.picker().random();
    const std::shared_ptr<const Sample> sample = runner.corpus().pick(random);
    const std::uint64_t stepLimit = runner.stepLimitNear(*sample);
    runner.run(sample->inputs, {}, stepLimit);
    std::optional<Aim> aim = pickKnownFlip(runner);
    const std::uint64_t lastStep = lastStepOfAttempt(runner);
    while (aim && runner.steps() < lastStep) {
        Descent descent(runner, *aim, stepLimit, lastStep);
        descent.tryInputs(runner.drawn());
        if (!descent.isOnCourse()) return;
        descent.substitute();
        descent.sweep();
        if (!descent.hasArrived()) return;
        // A loop that checks one element after another now stops at a later one.
        const Sighting* next = runner.feedback().sighting(aim->comparison);
        if (next == nullptr || next->count() <= aim->occurrence || next->lastOutcome == aim->outcome) return;
        aim->occurrence = next->count();
    }
}

} // namespace jhorn::solver
