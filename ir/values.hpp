#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <limits>

namespace jhorn::ir {

// Each is an index into the table of that name in the program or function.
using VariableId = std::uint32_t;
using BlockId = std::uint32_t;
using FunctionId = std::uint32_t;
using ClassId = std::uint32_t;
using FieldId = std::uint32_t;
using StaticId = std::uint32_t;
using LayoutId = std::uint32_t;

/// The id that stands for no entry.
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// Byte, Char and Short are Ints with a known range: they may stand wherever an Int is needed.
/// Count is an integer without bounds; only heap models use it.
enum class Type : std::uint8_t { Bool, Byte, Char, Short, Int, Long, Float, Double, Ref, Count };

constexpr bool isFloating(Type type) {
    return type == Type::Float || type == Type::Double;
}

constexpr bool isIntegral(Type type) {
    return type >= Type::Byte && type <= Type::Long;
}

struct Range {
    std::int64_t min;
    std::int64_t max;
};

/// The values of Bool or an integral type.
constexpr Range rangeOf(Type type) {
    switch (type) {
    case Type::Bool: return {0, 1};
    case Type::Byte: return {INT8_MIN, INT8_MAX};
    case Type::Char: return {0, UINT16_MAX};
    case Type::Short: return {INT16_MIN, INT16_MAX};
    case Type::Int: return {INT32_MIN, INT32_MAX};
    default: return {INT64_MIN, INT64_MAX};
    }
}

/// Any value in 64 bits: Bool as 0 or 1, integers by value, Float and Double as the bits of the equal `double`.
/// A constant Ref is 0 for null and `k + 1` for the interned string `Program::strings[k]`.
/// Zero is every type's default value.
using Bits = std::int64_t;

constexpr Bits fromDouble(double value) {
    return std::bit_cast<Bits>(value);
}

constexpr double toDouble(Bits bits) {
    return std::bit_cast<double>(bits);
}

/// A variable or a constant.
struct Operand {
    Type type = Type::Int;
    VariableId variable = none;
    Bits bits = 0;

    [[nodiscard]] constexpr bool isConstant() const { return variable == none; }
    auto operator<=>(const Operand&) const = default;
};

constexpr Operand constant(Type type, Bits bits) {
    return {type, none, bits};
}

constexpr Operand boolean(bool value) {
    return constant(Type::Bool, value ? 1 : 0);
}

inline constexpr Operand null = constant(Type::Ref, 0);

/// Whether the two certainly hold the same value. Unlike `==`, it ignores how narrow their types are.
constexpr bool sameValue(const Operand& a, const Operand& b) {
    return a.variable == b.variable && a.bits == b.bits;
}

} // namespace jhorn::ir
