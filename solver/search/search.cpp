#include "solver/search/search.hpp"

#include "solver/search/enumeration.hpp"
#include "solver/search/long_runs.hpp"
#include "solver/search/mutation.hpp"
#include "solver/search/steering.hpp"

#include <algorithm>

namespace jhorn::solver {
namespace {

constexpr std::uint64_t stepsOfBurst = 250'000;

enum Strategy : std::uint8_t { Enumerate, Fresh, SteerToGoal, Mutate, Pump, SteerOffSample, Prolong, StrategyCount };

} // namespace

/// Shares the steps among the strategies: the next turn goes to the one that is furthest behind its share.
class ConcreteSearch::Strategies {
public:
    Strategies(const ir::Program& program, std::uint64_t seed) : runner_(program, seed) {
        // The simplest strategies start, and fill the corpus for the others.
        for (std::size_t strategy = SteerToGoal; strategy < StrategyCount; ++strategy) used_[strategy] = 500;
    }

    SearchResult search(ir::Deadline deadline, std::uint64_t steps) {
        runner_.allow(deadline, steps);
        while (!runner_.shouldStop() && !isFinished()) takeTurn();
        SearchResult result{.failing = runner_.takeFailing(), .unsupported = runner_.unsupported()};
        result.exhausted = !result.failing && enumeration_.state() == Enumeration::State::Complete;
        result.runs = runner_.runs();
        result.steps = runner_.steps();
        return result;
    }

    void ignore(const ir::Failure& failure) { runner_.ignore(failure); }

private:
    [[nodiscard]] bool isFinished() const {
        if (enumeration_.state() == Enumeration::State::Complete) return true;
        return enumeration_.sawOnlyRun() &&
               (enumeration_.state() == Enumeration::State::Forfeited || runner_.hasFailing());
    }

    [[nodiscard]] double shareOf(Strategy strategy) const {
        switch (strategy) {
        case Enumerate: return enumeration_.looksEndless() ? 1 : 24;
        case Fresh: return runner_.runs() < 100 ? 6 : 2;
        case SteerToGoal: return 6;
        case Mutate: return 4;
        case SteerOffSample: return 3;
        // Perhaps every run of this program is long.
        case Prolong: return runner_.sawHalt() || longRuns_.isIdle() ? 3 : 40;
        default: return 1.5;
        }
    }

    [[nodiscard]] Strategy nextStrategy() {
        // While a failure is being improved on, inputs may be zeroed, which would make the enumeration skip runs.
        const bool enumerating = enumeration_.state() == Enumeration::State::Going && !runner_.hasFailing();
        if (enumerating && enumeration_.sawOnlyRun()) return Enumerate;
        const auto* first = used_.begin() + (enumerating ? Enumerate : Fresh);
        const auto* last = runner_.corpus().empty() ? used_.cbegin() + SteerToGoal : used_.cend();
        return static_cast<Strategy>(std::min_element(first, last) - used_.begin());
    }

    void takeTurn() {
        const Strategy strategy = nextStrategy();
        const std::uint64_t before = runner_.steps();
        switch (strategy) {
        case Enumerate: enumeration_.advance(runner_); break;
        case Fresh: runFresh(runner_); break;
        case SteerToGoal: steerToOpenGoal(runner_); break;
        case Pump: runPumped(runner_); break;
        case SteerOffSample: steerOffSample(runner_); break;
        case Prolong:
            longRuns_.advance(runner_);
            if (longRuns_.isIdle()) runMutant(runner_);
            break;
        default: runMutant(runner_);
        }
        longRuns_.collect(runner_);
        used_[strategy] += static_cast<double>(runner_.steps() - before) / shareOf(strategy);
    }

    Runner runner_;
    Enumeration enumeration_;
    LongRuns longRuns_;
    /// By strategy: its steps, divided by its share.
    std::array<double, StrategyCount> used_{};
};

ConcreteSearch::ConcreteSearch(const ir::Program& program, std::uint64_t seed)
    : strategies_(std::make_unique<Strategies>(program, seed)) {}

ConcreteSearch::~ConcreteSearch() = default;

SearchResult ConcreteSearch::burst(ir::Deadline deadline) {
    return strategies_->search(deadline, stepsOfBurst);
}

SearchResult ConcreteSearch::resume(ir::Deadline deadline, std::uint64_t steps) {
    return strategies_->search(deadline, steps);
}

void ConcreteSearch::ignore(const ir::Failure& failure) {
    strategies_->ignore(failure);
}

ir::Run replay(const ir::Program& program, const ir::Inputs& hint, ir::Deadline deadline) {
    ir::HintedInputs source(hint);
    const ir::Deadline start = ir::Deadline::clock::now();
    ir::Run run = ir::run(program, source, {.deadline = deadline});
    if (!run.failure) return run;
    if (!symbolic::RoundingCheck(program).isCertain(run.inputValues(), run.usage, deadline))
        return {.ending = ir::Deadline::clock::now() < deadline ? ir::Ending::Unsupported : ir::Ending::Limit,
                .reason = std::string(symbolic::roundingDecides),
                .position = run.failure->position};
    // Shrinking leaves time to describe its result, which takes about as long as this run did.
    deadline -= 2 * (ir::Deadline::clock::now() - start);
    // Made again by a runner, which shrinks what fails.
    Runner runner(program, 0);
    runner.allow(deadline, UINT64_MAX);
    runner.runUnobserved(run.inputValues(), {}, UINT64_MAX);
    return runner.takeFailing().value_or(std::move(run));
}

} // namespace jhorn::solver
