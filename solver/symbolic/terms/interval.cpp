#include "solver/symbolic/terms/interval.hpp"

#include <cmath>

namespace jhorn::solver::symbolic {
namespace {

/// Turns sign and magnitude into two's complement, and back.
template <class Integer>
Integer flipNegative(Integer bits) {
    return bits < 0 ? bits ^ std::numeric_limits<Integer>::max() : bits;
}

} // namespace

Rank rankOf(Type type, Bits value) {
    if (type == Type::Float) return flipNegative(std::bit_cast<std::int32_t>(static_cast<float>(ir::toDouble(value))));
    return type == Type::Double ? flipNegative(value) : value;
}

Bits valueAt(Type type, Rank rank) {
    if (type == Type::Float) return ir::fromDouble(std::bit_cast<float>(flipNegative(static_cast<std::int32_t>(rank))));
    return type == Type::Double ? flipNegative(rank) : rank;
}

Interval wholeOf(Type type) {
    if (!ir::isFloating(type)) return {ir::rangeOf(type).min, ir::rangeOf(type).max};
    const Rank infinity = rankOf(type, ir::fromDouble(HUGE_VAL));
    return {-1 - infinity, infinity, true};
}

Interval pointOf(Type type, Bits value) {
    if (ir::isFloating(type) && std::isnan(ir::toDouble(value))) return {.nan = true};
    const Rank rank = rankOf(type, value);
    return {rank, rank};
}

} // namespace jhorn::solver::symbolic
