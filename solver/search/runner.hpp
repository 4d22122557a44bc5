// Every run of a search goes through here, so whatever a strategy was aiming at, nothing that a run shows is lost.
#pragma once

#include "solver/search/corpus.hpp"
#include "solver/search/shrinking.hpp"
#include "solver/search/tape.hpp"

namespace jhorn::solver {

/// A run that was cut off, and can be made again with more steps.
struct Unfinished {
    ir::Inputs inputs;
    Style rest;
    std::uint64_t steps;
    Outlook outlook;
};

class Runner {
public:
    Runner(const ir::Program& program, std::uint64_t seed);

    /// Runs on the inputs, and then on values of that style.
    ir::Outcome run(ir::Inputs inputs, const Style& rest, std::uint64_t stepLimit);
    /// Without feedback, which is twice as fast.
    ir::Outcome runUnobserved(ir::Inputs inputs, const Style& rest, std::uint64_t stepLimit);

    /// Of the latest run.
    const ir::Inputs& drawn() { return tape_.drawn(); }
    Feedback& feedback() { return feedback_; }

    [[nodiscard]] bool sawHalt() const { return quickestHalt_ != 0; }
    /// A limit that lets ordinary runs of this program end.
    [[nodiscard]] std::uint64_t stepLimit() const;
    [[nodiscard]] std::uint64_t stepLimitNear(const Sample& sample) const { return stepLimit() + 2 * sample.steps; }

    /// Opens a spell of searching, which `shouldStop` ends.
    void allow(ir::Deadline deadline, std::uint64_t steps);
    [[nodiscard]] bool shouldStop() const;
    [[nodiscard]] std::uint64_t stepsLeft() const { return lastStep_ - std::min(lastStep_, steps_); }
    [[nodiscard]] std::uint64_t steps() const { return steps_; }
    [[nodiscard]] std::uint64_t runs() const { return runs_; }
    /// Charges for work other than running.
    void spend(std::uint64_t steps) { steps_ += steps; }

    void ignore(const ir::Failure& failure) { ignored_.emplace_back(failure.kind, failure.position); }
    [[nodiscard]] bool hasFailing() const { return failing_.has_value(); }
    /// Gives up the failure that was found, if any, so that the search can go on to another.
    std::optional<ir::Run> takeFailing();
    [[nodiscard]] const std::optional<ir::Run>& unsupported() const { return unsupported_; }
    /// Whether a failure at this place is still to be reported.
    [[nodiscard]] bool isWanted(const ir::Outcome& outcome) const;

    Picker& picker() { return picker_; }
    Corpus& corpus() { return corpus_; }
    /// The latest that hit their limit of steps, for whoever wants to take them.
    std::vector<Unfinished>& unfinished() { return unfinished_; }

private:
    ir::Outcome execute(ir::Inputs inputs, const Style& rest, std::uint64_t stepLimit, ir::Observer* observer);
    void consider(const ir::Outcome& failed);
    [[nodiscard]] ir::Run describe(const ir::Inputs& inputs) const;

    const ir::Program& program_;
    ir::Interpreter interpreter_;
    symbolic::RoundingCheck rounding_;
    Shrinker shrinker_;
    Picker picker_;
    Feedback feedback_;
    Tape tape_{picker_, feedback_};
    Corpus corpus_;
    std::vector<Unfinished> unfinished_;

    ir::Deadline deadline_ = ir::Deadline::max();
    std::uint64_t steps_ = 0;
    std::uint64_t lastStep_ = 0;
    std::uint64_t runs_ = 0;
    std::uint64_t quickestHalt_ = 0; ///< 0 until a run halts.
    std::uint64_t slowestNovelty_ = 0;

    std::vector<std::pair<ir::FailureKind, ir::Position>> ignored_;
    std::optional<Counterexample> failing_;
    std::optional<ir::Run> unsupported_;
};

} // namespace jhorn::solver
