#include "horn/forward/differences.hpp"

namespace jhorn::horn {
namespace {

constexpr Term freeSlot = UINT32_MAX;

constexpr std::size_t cell(std::size_t row, std::size_t column) {
    return row >= column ? row * row + column : column * (column + 1) + row + 1;
}

} // namespace

std::size_t Differences::indexOf(Term variable) const {
    return std::ranges::find(variables_, variable) - variables_.begin();
}

Interval Differences::rangeAt(std::size_t left, std::size_t right) const {
    return {-bounds_[cell(right, left)], bounds_[cell(left, right)]};
}

Interval Differences::rangeOf(Term left, Term right) const {
    const std::size_t row = indexOf(left);
    const std::size_t column = indexOf(right);
    return row < size() && column < size() ? rangeAt(row, column) : Interval{};
}

std::vector<std::pair<Term, Interval>> Differences::around(Term variable) const {
    std::vector<std::pair<Term, Interval>> related;
    const std::size_t index = indexOf(variable);
    for (std::size_t other = 0; index < size() && other < size(); ++other)
        if (const Interval range = rangeAt(index, other); other != index && range != Interval{})
            related.emplace_back(variables_[other], range);
    return related;
}

std::size_t Differences::include(Term variable) {
    std::size_t index = indexOf(variable);
    if (index == size()) index = indexOf(freeSlot);
    if (index == size()) {
        variables_.push_back(variable);
        bounds_.resize(size() * size(), infinity);
    }
    variables_[index] = variable;
    bounds_[cell(index, index)] = 0;
    return index;
}

void Differences::add(Term left, Term right, const Interval& range) {
    const std::size_t row = include(left);
    const std::size_t column = include(right);
    addUpperBound(row, column, range.high);
    addUpperBound(column, row, -range.low);
}

void Differences::addUpperBound(std::size_t left, std::size_t right, Integer bound) {
    if (bound >= bounds_[cell(left, right)]) return;
    for (std::size_t from = 0; from < size(); ++from) {
        const Integer before = bounds_[cell(from, left)];
        if (before == infinity || before + bound >= bounds_[cell(from, right)]) continue;
        for (std::size_t to = 0; to < size(); ++to) {
            const Integer after = bounds_[cell(right, to)];
            Integer& known = bounds_[cell(from, to)];
            if (after != infinity) known = std::clamp(before + bound + after, 1 - infinity, known);
        }
    }
}

void Differences::forget(Term variable) {
    const std::size_t index = indexOf(variable);
    if (index == size()) return;
    variables_[index] = freeSlot;
    for (std::size_t other = 0; other < size(); ++other)
        bounds_[cell(index, other)] = bounds_[cell(other, index)] = infinity;
}

} // namespace jhorn::horn
