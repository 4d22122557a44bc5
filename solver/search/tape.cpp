#include "solver/search/tape.hpp"

#include <utility>

namespace jhorn::solver {

void Tape::load(ir::Inputs given, const Style& rest) {
    values_ = std::move(given);
    rest_ = rest;
    next_ = 0;
    latest_.fill(ir::none);
}

const ir::InputValue* Tape::draw(ir::Type type) {
    const std::size_t previous = std::exchange(latest_[static_cast<std::size_t>(type)], next_);
    if (next_ == values_.size()) {
        const bool repeats =
            previous != ir::none && type != ir::Type::Bool && picker_.random().fraction() < rest_.repetition;
        values_.push_back(repeats ? values_[previous] : picker_.value(type, rest_));
    } else if (values_[next_].type != type) {
        // A number that was meant for something else is no length for a text.
        values_[next_] = type == ir::Type::Ref ? picker_.value(type, rest_) : ir::coerce(values_[next_], type);
    }
    return &values_[next_++];
}

const ir::Inputs& Tape::drawn() {
    values_.resize(next_);
    return values_;
}

} // namespace jhorn::solver
