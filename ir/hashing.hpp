#pragma once

#include <cstdint>

namespace jhorn::ir {

/// A hash of two words in which every bit depends on every bit of both. It is the same on every platform.
constexpr std::uint64_t mixed(std::uint64_t first, std::uint64_t second = 0) {
    std::uint64_t bits = first * 0x9E3779B97F4A7C15 + second;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

} // namespace jhorn::ir
