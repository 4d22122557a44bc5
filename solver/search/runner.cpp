#include "solver/search/runner.hpp"

#include <algorithm>

namespace jhorn::solver {
namespace {

constexpr std::uint64_t leastStepLimit = 4000;
/// How long to look on for a failure that a JVM will show, once there is one that it may not.
constexpr std::uint64_t stepsToImproveFailure = 3'000'000;
constexpr std::uint64_t stepsToShortenClient = 400'000;
constexpr std::size_t inputsOfShortClient = 3;

bool hasHarness(const ir::Program& program) {
    return std::ranges::count(program.files, ir::Origin::Harness, &ir::SourceFile::origin) > 0;
}

} // namespace

Runner::Runner(const ir::Program& program, std::uint64_t seed)
    : program_(program), interpreter_(program), rounding_(program), shrinker_(interpreter_, rounding_),
      picker_(program, seed) {}

ir::Outcome Runner::run(ir::Inputs inputs, const Style& rest, std::uint64_t stepLimit) {
    feedback_.beginRun();
    const ir::Outcome outcome = execute(std::move(inputs), rest, stepLimit, &feedback_);
    const bool ended = outcome.ending != ir::Ending::Limit;
    const Novelty novelty = feedback_.endRun();
    if (ended && novelty == Novelty::NewBranch) slowestNovelty_ = std::max(slowestNovelty_, outcome.usage.steps);
    corpus_.learn(drawn(), ended ? outcome.usage.steps : 0, novelty, feedback_.sightings());
    if (outcome.usage.steps > stepLimit)
        unfinished_.push_back({drawn(), rest, stepLimit, corpus_.outlook(feedback_.sightings())});
    // A failure was shrunk on the same heap, so the texts of the sightings are gone.
    if (isWanted(outcome)) feedback_.beginRun();
    return outcome;
}

ir::Outcome Runner::runUnobserved(ir::Inputs inputs, const Style& rest, std::uint64_t stepLimit) {
    return execute(std::move(inputs), rest, stepLimit, nullptr);
}

ir::Outcome Runner::execute(ir::Inputs inputs, const Style& rest, std::uint64_t stepLimit, ir::Observer* observer) {
    spend(stepsToSetUp(inputs));
    tape_.load(std::move(inputs), rest);
    const ir::Outcome outcome =
        interpreter_.execute(tape_, {.limits = {.steps = stepLimit, .deadline = deadline_}, .observer = observer});
    ++runs_;
    spend(outcome.usage.steps);
    if (outcome.ending == ir::Ending::Halted && (quickestHalt_ == 0 || outcome.usage.steps < quickestHalt_))
        quickestHalt_ = outcome.usage.steps;
    if (outcome.ending == ir::Ending::Unsupported && !unsupported_) unsupported_ = describe(drawn());
    if (isWanted(outcome)) consider(outcome);
    return outcome;
}

bool Runner::isWanted(const ir::Outcome& outcome) const {
    return outcome.ending == ir::Ending::Failed &&
           std::ranges::find(ignored_, std::pair(outcome.kind, outcome.position)) == ignored_.end();
}

void Runner::consider(const ir::Outcome& failed) {
    const bool isFirstGood = !failing_ || !fitsDefaultJvm(failing_->outcome.usage);
    if (!isFirstGood && drawn().size() >= failing_->inputs.size()) return;
    if (failing_ && !fitsDefaultJvm(failed.usage)) return;
    spend(stepsToCheckRounding(failed.usage));
    if (!rounding_.isCertain(drawn(), failed.usage, deadline_)) {
        if (!unsupported_)
            unsupported_ = {.ending = ir::Ending::Unsupported,
                            .reason = std::string(symbolic::roundingDecides),
                            .position = failed.position};
        return;
    }
    failing_ = shrinker_.shrink({drawn(), failed}, deadline_);
    if (!fitsDefaultJvm(failing_->outcome.usage)) {
        lastStep_ = steps_ + stepsToImproveFailure;
    } else if (!hasHarness(program_) || failing_->inputs.size() <= inputsOfShortClient) {
        lastStep_ = steps_;
    } else {
        // A shorter client may need quite other values, which shrinking does not find.
        tape_.limitTo(failing_->inputs.size() - 1);
        if (isFirstGood) lastStep_ = steps_ + stepsToShortenClient;
    }
}

std::optional<ir::Run> Runner::takeFailing() {
    if (!failing_) return std::nullopt;
    ir::Run run = describe(failing_->inputs);
    failing_.reset();
    tape_.limitTo(SIZE_MAX);
    if (!run.failure) throw ir::InternalError("a failing run does not fail when it is made again");
    return run;
}

/// The run is known to end, and its transcript takes memory of its own, so it has no limits.
ir::Run Runner::describe(const ir::Inputs& inputs) const {
    ir::HintedInputs source(inputs);
    return ir::run(program_, source, {.memory = SIZE_MAX});
}

std::uint64_t Runner::stepLimit() const {
    return leastStepLimit + 2 * quickestHalt_ + std::min(2 * slowestNovelty_, steps_ / 256);
}

void Runner::allow(ir::Deadline deadline, std::uint64_t steps) {
    deadline_ = deadline;
    lastStep_ = steps_ + std::min(steps, UINT64_MAX / 2);
}

bool Runner::shouldStop() const {
    return steps_ >= lastStep_ || ir::Deadline::clock::now() >= deadline_;
}

} // namespace jhorn::solver
