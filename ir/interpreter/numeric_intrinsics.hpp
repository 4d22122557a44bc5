#pragma once

#include "ir/intrinsics.hpp"
#include "ir/values.hpp"

#include <optional>
#include <utility>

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

/// The doubles between which the true value lies, ascending, for a function that Java and every JDK keep to those.
std::optional<std::pair<double, double>> bracketOf(IntrinsicOp op, Bits first, Bits second = 0);

/// Whether OpenJDK on x86-64 gives this inexact result too: the true value lies so near to it that the errors of the
/// JDK's algorithm cannot lead to another. Java does not promise that, so no proof may rest on it.
bool isSettled(IntrinsicOp op, Bits first, Bits second = 0);

} // namespace jhorn::ir
