#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace jhorn::frontend::syntax {

constexpr bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool isLineBreak(char byte) {
    return byte == '\n' || byte == '\r';
}

constexpr bool isBlank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\f';
}

struct Decoded {
    char32_t character;
    std::size_t bytes;
};

/// The character that `text` begins with, if that is valid UTF-8.
std::optional<Decoded> decodeUtf8(std::string_view text);
void appendUtf8(std::string& text, char32_t character);

struct UnicodeEscape {
    char16_t unit;
    std::size_t bytes;
};

/// The `\uXXXX` that `text` begins with, if it does.
std::optional<UnicodeEscape> decodeUnicodeEscape(std::string_view text);

/// Whether a character beyond ASCII may stand in a name. Letters, digits and marks of every script may; the
/// punctuation, spaces and symbols that editors and web pages slip into code may not.
bool fitsInName(char32_t character);

/// The name that an identifier denotes: Java ignores invisible formatting characters in it.
std::string nameOf(std::string_view identifier);

} // namespace jhorn::frontend::syntax
