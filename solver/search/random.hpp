#pragma once

#include "ir/hashing.hpp"

#include <cstddef>

namespace jhorn::solver {

/// Unlike the standard distributions, it gives the same choices with every compiler.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(ir::mixed(seed)) {}

    std::uint64_t bits() { return ir::mixed(++state_); }
    /// `bound` is positive.
    std::size_t below(std::size_t bound) { return bits() % bound; }
    std::int64_t between(std::int64_t min, std::int64_t max) {
        return min + static_cast<std::int64_t>(below(max - min + 1));
    }
    bool oneIn(std::size_t cases) { return below(cases) == 0; }
    int sign() { return oneIn(2) ? 1 : -1; }
    /// From 0 up to 1.
    double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    /// Below 2^`width`, with each number of digits as likely as any other.
    std::uint64_t anyScale(int width) { return bits() >> (63 - below(width)); }

    template <class Items>
    const auto& among(const Items& items) {
        return items[below(items.size())];
    }

private:
    std::uint64_t state_;
};

} // namespace jhorn::solver
