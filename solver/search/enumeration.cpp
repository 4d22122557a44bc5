#include "solver/search/enumeration.hpp"

#include "ir/arithmetic.hpp"

#include <algorithm>

namespace jhorn::solver {
namespace {

constexpr std::size_t mostPromisingBits = 28;

/// How many bits a value of the type has; 0 if it has too many to try them all.
std::size_t narrowWidth(const ir::InputValue& value) {
    if (value.type >= ir::Type::Int) return 0;
    const ir::Range range = ir::rangeOf(value.type);
    return std::bit_width(static_cast<std::uint64_t>(range.max - range.min));
}

/// Counts up from zero, through the negative values, and back to zero.
ir::Bits successor(const ir::InputValue& value) {
    return value.type == ir::Type::Bool ? 1 - value.bits : ir::wrap(value.type, value.bits + 1);
}

} // namespace

void Enumeration::advance(Runner& runner) {
    // Until a run draws an input there is nothing to share the time with, so its limit may grow faster.
    const std::uint64_t limit = std::min(onlyRun_ ? 8 * stepLimit_ : stepLimit_, runner.stepsLeft());
    const ir::Outcome outcome = runner.runUnobserved(next_, {}, limit);
    const ir::Inputs& drawn = runner.drawn();
    onlyRun_ = drawn.empty() && next_.empty();

    std::size_t bits = 0;
    for (const ir::InputValue& value : drawn) bits += narrowWidth(value);
    looksEndless_ |= bits > mostPromisingBits;

    const bool drewWide = std::ranges::count(drawn, 0, narrowWidth) > 0;
    // A run that was cut off may yet fail, so an inexact one counts only once it has ended.
    const bool endedInexact = outcome.usage.inexact && outcome.ending != ir::Ending::Limit;
    if (drewWide || endedInexact || outcome.ending == ir::Ending::Unsupported ||
        outcome.reason == ir::Meter::outOfMemory.reason) {
        state_ = State::Forfeited;
    } else if (outcome.ending == ir::Ending::Limit) {
        stepLimit_ = std::max(stepLimit_, 4 * outcome.usage.steps);
    } else if (!runner.isWanted(outcome)) {
        // A failing run stays the next one until its failure is ignored.
        moveOn(drawn);
    }
}

void Enumeration::moveOn(const ir::Inputs& drawn) {
    next_ = drawn;
    while (!next_.empty() && successor(next_.back()) == 0) next_.pop_back();
    if (next_.empty())
        state_ = State::Complete;
    else
        next_.back().bits = successor(next_.back());
}

} // namespace jhorn::solver
