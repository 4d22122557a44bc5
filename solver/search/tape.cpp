#include "solver/search/tape.hpp"

#include "ir/arithmetic.hpp"

#include <utility>

namespace jhorn::solver {

std::uint64_t stepsToSetUp(const ir::Inputs& inputs) {
    return 40 + 2 * inputs.size();
}

std::uint64_t stepsToCheckRounding(const ir::Usage& usage) {
    return usage.inexact ? 10 * usage.steps : 0;
}

std::uint64_t digestOf(const ir::Inputs& inputs) {
    std::uint64_t digest = inputs.size();
    for (const ir::InputValue& value : inputs) {
        digest = ir::mixed(digest, value.bits + value.text.size());
        for (const char16_t unit : value.text) digest = ir::mixed(digest, unit);
    }
    return digest;
}

void Tape::load(ir::Inputs given, const Style& rest) {
    values_ = std::move(given);
    rest_ = rest;
    next_ = 0;
    latest_.fill(ir::none);
}

const ir::InputValue* Tape::draw(ir::Type type) {
    if (next_ == values_.size()) values_.push_back(blank());
    ir::InputValue& value = values_[next_];
    if (next_ >= mostInputs_) value = {type};
    // A number that was meant for something else is no length for a text.
    if (value.type != type)
        value = value.type == blank().type || type == ir::Type::Ref ? madeUp(type) : ir::coerce(value, type);
    latest_[static_cast<std::size_t>(type)] = next_++;
    feedback_.drew(value.bits);
    return &value;
}

ir::InputValue Tape::madeUp(ir::Type type) {
    if (ir::isIntegral(type))
        if (const std::optional<ir::Bits> choice = picker_.choice(feedback_.cases(), rest_))
            return {type, ir::wrap(type, *choice)};
    const std::size_t previous = latest_[static_cast<std::size_t>(type)];
    const bool repeats =
        previous != ir::none && type != ir::Type::Bool && picker_.random().fraction() < rest_.repetition;
    return repeats ? values_[previous] : picker_.value(type, rest_);
}

const ir::Inputs& Tape::drawn() {
    values_.resize(next_);
    return values_;
}

} // namespace jhorn::solver
