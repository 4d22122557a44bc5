#include "solver/portfolio/climb.hpp"

#include <algorithm>

namespace jhorn::solver {

using heapmodel::Model;
using heapmodel::Precision;

Climb::Climb(std::vector<Precision> first, bool isFixed)
    : first_(first.front().model), isFixed_(isFixed), open_(std::move(first)) {}

bool Climb::isIndispensable(Precision precision) const {
    return precision.model == Model::Shape && first_ == Model::Shape;
}

bool Climb::isAllowed(Precision precision) const {
    if (isFixed_ && precision.model != first_) return false;
    if (sufficient_ && !provesAllOf(*sufficient_, precision) && !isIndispensable(precision)) return false;
    return std::ranges::none_of(refuted_, [&](Precision refuted) { return provesAllOf(refuted, precision); });
}

void Climb::refute(Precision refuted, const std::vector<Precision>& advised) {
    refuted_.push_back(refuted);
    std::vector<Precision> next;
    const auto admit = [&](Precision precision) {
        if (isAllowed(precision) && std::ranges::find(next, precision) == next.end()) next.push_back(precision);
    };
    for (const Precision precision : open_)
        if (isIndispensable(precision)) admit(precision);
    std::ranges::for_each(advised, admit);
    // The shape model may have given up where the others do not, and the class model rules out little.
    if (refuted.model == Model::Shape || (refuted.model == Model::Class && !advised.empty()))
        std::ranges::for_each(open_, admit);
    open_ = std::move(next);
}

void Climb::stopAt(Precision sufficient) {
    if (sufficient.model == Model::Shape || !isAllowed(sufficient)) return;
    sufficient_ = sufficient;
    std::erase_if(open_, [&](Precision precision) { return !isAllowed(precision); });
}

} // namespace jhorn::solver
