#include "horn/zones/zone.hpp"

#include <array>
#include <utility>

namespace jhorn::horn {
namespace {

/// Larger bounds are given up, so that a sum of three cannot overflow.
constexpr std::int64_t unbounded = std::int64_t{1} << 61;
constexpr std::size_t mostVariables = 256;
constexpr std::size_t roomToGrow = 16;

template <class Number>
std::int64_t weakened(Number bound) {
    return static_cast<std::int64_t>(std::clamp<Number>(bound, 1 - unbounded, unbounded));
}

Integer widened(std::int64_t bound) {
    return bound == unbounded ? infinity : bound;
}

} // namespace

std::optional<Zone::Difference> Zone::atMostZero(const Linear& expression) {
    Difference difference{origin, origin, -expression.constant};
    for (const auto& [variable, coefficient] : expression.summands)
        if (magnitude(coefficient) != 1 ||
            std::exchange(coefficient > 0 ? difference.left : difference.right, variable) != origin)
            return std::nullopt;
    return difference;
}

Zone::Zone() {
    admit(origin);
}

std::size_t Zone::slotOf(Term variable) const {
    return std::ranges::find(variables_, variable) - variables_.begin();
}

std::vector<std::size_t> Zone::slotsOf(std::span<const Term> variables) const {
    std::vector<std::size_t> slots;
    slots.reserve(variables.size());
    for (const Term variable : variables) slots.push_back(slotOf(variable));
    return slots;
}

std::size_t Zone::admit(Term variable) {
    const std::size_t slot = slotOf(variable);
    if (slot < size()) return slot;
    if (size() == stride_) {
        const std::size_t stride = stride_ + roomToGrow;
        std::vector<Bound> larger(stride * stride, unbounded);
        for (std::size_t row = 0; row < size(); ++row) std::copy_n(&at(row, 0), size(), &larger[row * stride]);
        bounds_ = std::move(larger);
        stride_ = stride;
    }
    variables_.push_back(variable);
    at(slot, slot) = 0;
    return slot;
}

/// Only the rows whose way to `right` gets shorter can change, and only in the columns whose way from `left` does.
bool Zone::add(const Difference& difference) {
    const Bound most = weakened(difference.most);
    if (most == unbounded || size() + 2 > mostVariables) return true;
    const std::size_t left = admit(difference.left);
    const std::size_t right = admit(difference.right);
    if (at(left, right) <= most) return true;
    if (at(right, left) + most < 0) return false;
    ++version_;
    std::array<std::uint16_t, mostVariables> columns;
    std::size_t count = 0;
    for (std::size_t column = 0; column < size(); ++column)
        if (at(right, column) != unbounded && most + at(right, column) < at(left, column)) columns[count++] = column;
    for (std::size_t row = 0; row < size(); ++row) {
        const Bound toRight = at(row, left) + most;
        if (at(row, left) == unbounded || toRight >= at(row, right)) continue;
        for (const std::size_t column : std::span(columns).first(count))
            at(row, column) = std::min(at(row, column), weakened(toRight + at(right, column)));
    }
    return true;
}

Interval Zone::rangeOf(Term left, Term right) const {
    if (left == right) return Interval::point(0);
    const std::size_t a = slotOf(left);
    const std::size_t b = slotOf(right);
    return a == size() || b == size() ? Interval{} : Interval{-widened(at(b, a)), widened(at(a, b))};
}

Zone Zone::about(std::span<const Term> from, std::span<const Term> to) const {
    Zone result;
    std::vector<std::size_t> slots{0};
    for (std::size_t i = 0; i < from.size(); ++i)
        if (const std::size_t slot = slotOf(from[i]); slot < size()) {
            slots.push_back(slot);
            result.admit(to[i]);
        }
    for (std::size_t row = 0; row < slots.size(); ++row)
        for (std::size_t column = 0; column < slots.size(); ++column)
            result.at(row, column) = at(slots[row], slots[column]);
    return result;
}

bool Zone::join(const Zone& other, const Widening& widen) {
    const std::vector<std::size_t> theirs = other.slotsOf(variables_);
    bool grew = false;
    for (std::size_t row = 0; row < size(); ++row)
        for (std::size_t column = 0; column < size(); ++column) {
            const bool isShared = std::max(theirs[row], theirs[column]) < other.size();
            const Bound bound = isShared ? other.at(theirs[row], theirs[column]) : unbounded;
            if (bound <= at(row, column) || row == column) continue;
            at(row, column) = widen ? weakened(widen({variables_[row], variables_[column], bound})) : bound;
            grew = true;
        }
    return grew;
}

std::vector<Zone::Difference> Zone::differences() const {
    std::vector<Difference> all;
    for (std::size_t first = 0; first < size(); ++first)
        for (std::size_t second = first + 1; second < size(); ++second)
            for (const auto& [left, right] : {std::pair(first, second), {second, first}})
                if (at(left, right) != unbounded) all.push_back({variables_[left], variables_[right], at(left, right)});
    return all;
}

std::vector<Zone::Difference> Zone::essentialDifferences() const {
    Zone rest = *this;
    const auto isImplied = [&](std::size_t left, std::size_t right) {
        for (std::size_t via = 0; via < size(); ++via)
            if (via != left && via != right && std::max(rest.at(left, via), rest.at(via, right)) != unbounded &&
                rest.at(left, via) + rest.at(via, right) <= rest.at(left, right))
                return true;
        return false;
    };
    // Backwards, so that a constant keeps its range rather than its distance from another.
    for (std::size_t first = size(); first-- > 0;)
        for (std::size_t second = first + 1; second < size(); ++second)
            for (const auto& [left, right] : {std::pair(first, second), {second, first}})
                if (isImplied(left, right)) rest.at(left, right) = unbounded;
    return rest.differences();
}

std::vector<Linear> Zone::equations() const {
    std::vector<Linear> rows;
    for (std::size_t later = 1; later < size(); ++later)
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            if (at(later, earlier) + at(earlier, later) == 0) {
                rows.push_back(valueOf(variables_[later]) - valueOf(variables_[earlier]) - at(later, earlier));
                break;
            }
    return rows;
}

} // namespace jhorn::horn
