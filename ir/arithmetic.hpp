// Java's arithmetic on concrete values: the one definition that constant folding and the interpreter share.
#pragma once

#include "ir/statements.hpp"

#include <cmath>

namespace jhorn::ir {

/// Keeps the low bits that an integral type has.
constexpr Bits wrap(Type type, Bits value) {
    switch (type) {
    case Type::Byte: return static_cast<std::int8_t>(value);
    case Type::Char: return static_cast<std::uint16_t>(value);
    case Type::Short: return static_cast<std::int16_t>(value);
    case Type::Int: return static_cast<std::int32_t>(value);
    default: return value;
    }
}

/// The type that an operator computes in, given its left operand's.
constexpr Type promoted(Type type) {
    return isIntegral(type) && type != Type::Long ? Type::Int : type;
}

template <class Real>
Bits evaluateFloating(Operator op, Real left, Real right) {
    switch (op) {
    case Operator::Add: return fromDouble(left + right);
    case Operator::Subtract: return fromDouble(left - right);
    case Operator::Multiply: return fromDouble(left * right);
    case Operator::Divide: return fromDouble(left / right);
    case Operator::Remainder: return fromDouble(std::fmod(left, right));
    case Operator::Equal: return left == right;
    case Operator::NotEqual: return left != right;
    case Operator::Less: return left < right;
    case Operator::LessEqual: return left <= right;
    default: throw InternalError("bitwise operator on floating-point values");
    }
}

constexpr Bits evaluateIntegral(Operator op, Type type, Bits left, Bits right) {
    const auto a = static_cast<std::uint64_t>(left);
    const auto b = static_cast<std::uint64_t>(right);
    const auto wrapped = [type](std::uint64_t value) { return wrap(type, static_cast<Bits>(value)); };
    const std::uint64_t distance = b & (type == Type::Int ? 31U : 63U);
    switch (op) {
    case Operator::Add: return wrapped(a + b);
    case Operator::Subtract: return wrapped(a - b);
    case Operator::Multiply: return wrapped(a * b);
    case Operator::Divide: return right == -1 ? wrapped(0 - a) : left / right;
    case Operator::Remainder: return right == -1 ? 0 : left % right;
    case Operator::And: return left & right;
    case Operator::Or: return left | right;
    case Operator::Xor: return left ^ right;
    case Operator::ShiftLeft: return wrapped(a << distance);
    case Operator::ShiftRight: return left >> distance;
    case Operator::ShiftRightUnsigned: return wrapped((type == Type::Int ? a & UINT32_MAX : a) >> distance);
    case Operator::Equal: return left == right;
    case Operator::NotEqual: return left != right;
    case Operator::Less: return left < right;
    case Operator::LessEqual: return left <= right;
    }
    return 0;
}

/// `type` is the left operand's. An integer divisor must not be zero.
inline Bits evaluate(Operator op, Type type, Bits left, Bits right) {
    if (type == Type::Double) return evaluateFloating(op, toDouble(left), toDouble(right));
    if (type == Type::Float)
        return evaluateFloating(op, static_cast<float>(toDouble(left)), static_cast<float>(toDouble(right)));
    return evaluateIntegral(op, promoted(type), left, right);
}

/// Java's cast between numeric types.
inline Bits convert(Type from, Type to, Bits value) {
    if (!isFloating(from)) {
        if (to == Type::Float) return fromDouble(static_cast<float>(value));
        return to == Type::Double ? fromDouble(static_cast<double>(value)) : wrap(to, value);
    }
    const double real = toDouble(value);
    if (isFloating(to)) return to == Type::Float ? fromDouble(static_cast<float>(real)) : value;
    if (std::isnan(real)) return 0;
    const Range range = rangeOf(promoted(to));
    if (real <= static_cast<double>(range.min)) return wrap(to, range.min);
    return wrap(to, real >= static_cast<double>(range.max) ? range.max : static_cast<Bits>(real));
}

} // namespace jhorn::ir
