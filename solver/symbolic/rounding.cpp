#include "solver/symbolic/rounding.hpp"

#include "solver/symbolic/execution/explorer.hpp"

#include <limits>

namespace jhorn::solver::symbolic {
namespace {

/// Branches that rounding may decide.
constexpr std::uint64_t mostForks = 200;
/// Once one has, paths and terms multiply.
constexpr TermId mostTermsAfterFork = 10'000;
constexpr TermId mostTerms = 2'000'000;
/// A world is kept between checks until it has this many.
constexpr TermId mostTermsKept = 100'000;

class RoundingExplorer final : public Explorer {
public:
    RoundingExplorer(World& world, const ir::Inputs& inputs, std::uint64_t steps, ir::Deadline deadline)
        : Explorer(world, 0), mostWeight_(2 * steps + mostForks * Rounds::symbolic), deadline_(deadline) {
        inputSupply.given = &inputs;
        setTimeLimit(std::numeric_limits<std::clock_t>::max());
    }

    bool alwaysFails() {
        runWaiting();
        return alwaysFails_;
    }

private:
    void stop(const State& state, Stop stop) override {
        alwaysFails_ = alwaysFails_ || (stop.cause == Stop::Cause::Failure && holdsEveryRun(state.path));
    }

    bool mayRepeat(State& /*state*/, std::uint64_t weightOfRounds) override {
        return weightOfRounds <= mostWeight_ && world().terms.size() <= lastTerm_ &&
               ir::Deadline::clock::now() < deadline_;
    }

    bool forked(State& state, State* other) override {
        if (other != nullptr && forks == 1) lastTerm_ = world().terms.size() + mostTermsAfterFork;
        if (forks > mostForks || world().terms.size() > lastTerm_) return false;
        if (other != nullptr && isWorthFollowing(other->path)) wait(std::move(*other));
        return isWorthFollowing(state.path);
    }

    bool holdsEveryRun(const Path* path) {
        for (; path->parent != nullptr; path = path->parent)
            if (isWorthFollowing(world().paths.extend(path->parent, negated(path->condition)))) return false;
        return true;
    }

    std::uint64_t mostWeight_;
    ir::Deadline deadline_;
    TermId lastTerm_ = mostTerms;
    bool alwaysFails_ = false;
};

} // namespace

RoundingCheck::RoundingCheck(const ir::Program& program) : program_(program) {}
RoundingCheck::~RoundingCheck() = default;

bool RoundingCheck::isCertain(const ir::Inputs& inputs, const ir::Usage& usage, ir::Deadline deadline) {
    if (!usage.inexact) return true;
    if (!world_ || world_->terms.size() > mostTermsKept) world_ = std::make_unique<World>(program_);
    return RoundingExplorer(*world_, inputs, usage.steps, deadline).alwaysFails();
}

} // namespace jhorn::solver::symbolic
