// Values as Java prints and reads them.
#pragma once

#include "ir/values.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace jhorn::ir {

/// As String.valueOf, except that a Char is its code. Not for a Ref.
std::string printValue(Type type, Bits value);
/// A Java expression of exactly that type: `(byte) 3`, `'a'`, `3L`, `1.5f`, `Double.NaN`. Not for a Ref.
std::string javaLiteral(Type type, Bits value);
/// A Java string literal in ASCII.
std::string quote(std::u16string_view text);

/// Reads a decimal or hexadecimal floating-point literal with no sign or suffix, rounded to Float or Double.
std::optional<double> parseFloating(Type type, std::string_view literal);

/// A lone surrogate becomes `?`, as when Java prints it.
std::string toUtf8(std::u16string_view text);
/// A malformed sequence becomes U+FFFD.
std::u16string toUtf16(std::string_view text);

} // namespace jhorn::ir
