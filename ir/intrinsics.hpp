// The few operations that the JDK models cannot, or should not, spell out in Java.
//
// Each is a native method of `jhorn.internal.Native`, under the name in the table. None can fail: its caller has
// checked that references are not null and indices are in range. None reads or writes a field or an element.
// A String has no fields: its text, like an array's length, is part of the reference. A String result is new.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace jhorn::ir {

enum class IntrinsicOp : std::uint8_t {
    CharAt,         ///< char (String, int index)
    Concat,         ///< String (String, String)
    Substring,      ///< String (String, int begin, int end)
    StringEquals,   ///< boolean (String, String)
    IndexOf,        ///< int (String, String part, int from): as String.indexOf, for 0 <= from <= length
    Intern,         ///< String (String): as String.intern, so the one String result that need not be new
    CharToString,   ///< String (char)
    LongToString,   ///< String (long)
    FloatToString,  ///< String (float)
    DoubleToString, ///< String (double)
    ParseFloat,     ///< float (String): of a decimal or hexadecimal literal with no sign, suffix or blanks
    ParseDouble,    ///< double (String): likewise

    FloatToBits,  ///< int (float): one pattern for every NaN
    BitsToFloat,  ///< float (int)
    DoubleToBits, ///< long (double): one pattern for every NaN
    BitsToDouble, ///< double (long)

    // double (double), exactly specified
    Sqrt,
    Floor,
    Ceil,
    Rint,
    // double (double) or (double, double); JVMs may differ in the last bit
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Sinh,
    Cosh,
    Tanh,
    Exp,
    Expm1,
    Log,
    Log10,
    Log1p,
    Pow,
    Cbrt,
    Hypot,

    ClassOf,   ///< int (Object): its ClassId
    ClassName, ///< String (int): as Class.getName, of a ClassId
    CanStore,  ///< boolean (Object array, Object value): whether the array's class accepts the value; null is accepted

    Print, ///< void (int stream, String): 1 is standard output, 2 standard error
    /// void (String pattern, values...): the harness notes a step of the client. `$0`, `$1`, ... in the pattern, a
    /// literal, stand for the values, which may have any type.
    ClientStep,
};

/// The name of the native method: the enumerator's, with a small first letter.
std::string_view nameOf(IntrinsicOp op);
std::optional<IntrinsicOp> intrinsicNamed(std::string_view name);

/// Whether a run shows it to the user. The others only compute their result.
constexpr bool isOutput(IntrinsicOp op) {
    return op == IntrinsicOp::Print || op == IntrinsicOp::ClientStep;
}

/// Whether the Java specification lets its result vary by a unit in the last place.
constexpr bool isInexact(IntrinsicOp op) {
    return op >= IntrinsicOp::Sin && op <= IntrinsicOp::Hypot;
}

} // namespace jhorn::ir
