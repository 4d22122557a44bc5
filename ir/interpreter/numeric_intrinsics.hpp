#pragma once

#include "ir/intrinsics.hpp"
#include "ir/values.hpp"

namespace jhorn::ir {

/// Whether it takes and gives numbers only.
constexpr bool isNumeric(IntrinsicOp op) {
    return op >= IntrinsicOp::FloatToBits && op <= IntrinsicOp::Hypot;
}

struct NumericResult {
    Bits value;
    /// False where Java lets a JVM differ in the last bit. Special cases such as `sin(0)` and `pow(2, 3)` are exact.
    bool exact;
};

/// `second` is ignored by those that take one argument.
NumericResult evaluateNumeric(IntrinsicOp op, Bits first, Bits second = 0);

/// What another JVM might give in place of an inexact result: the neighbour on the other side of the true value. It is
/// the same result where the true value lies so near to it that no JVM in use rounds the other way.
Bits roundedOtherWay(IntrinsicOp op, Bits first, Bits second = 0);

} // namespace jhorn::ir
