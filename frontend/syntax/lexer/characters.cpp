#include "frontend/syntax/lexer/characters.hpp"

#include <support/Utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <span>

namespace jhorn::frontend::syntax {
namespace {

struct Range {
    char32_t first;
    char32_t last;
};

/// Where `Character.isIdentifierIgnorable` holds, beyond ASCII.
constexpr auto ignorable = std::to_array<Range>({
    {0x80, 0x9F},       {0xAD, 0xAD},       {0x600, 0x605},     {0x61C, 0x61C},     {0x6DD, 0x6DD},
    {0x70F, 0x70F},     {0x890, 0x891},     {0x8E2, 0x8E2},     {0x180E, 0x180E},   {0x200B, 0x200F},
    {0x202A, 0x202E},   {0x2060, 0x2064},   {0x2066, 0x206F},   {0xFEFF, 0xFEFF},   {0xFFF9, 0xFFFB},
    {0x110BD, 0x110BD}, {0x110CD, 0x110CD}, {0x13430, 0x1343F}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A},
    {0xE0001, 0xE0001}, {0xE0020, 0xE007F},
});

/// The common places where `Character.isJavaIdentifierPart` fails.
constexpr auto punctuation = std::to_array<Range>({
    {0xA0, 0xA1},     {0xA6, 0xA9},     {0xAB, 0xAC},     {0xAE, 0xB4},     {0xB6, 0xB9},
    {0xBB, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},     {0x37E, 0x37E},   {0x2000, 0x200A},
    {0x2010, 0x2029}, {0x202F, 0x203E}, {0x2041, 0x2053}, {0x2055, 0x205F}, {0x2190, 0x2BFF},
    {0x3000, 0x3004}, {0x3008, 0x3020}, {0xE000, 0xF8FF}, {0xFF01, 0xFF03}, {0xFF05, 0xFF0F},
    {0xFF1A, 0xFF20}, {0xFF3B, 0xFF3E}, {0xFF5B, 0xFF65}, {0xFFFC, 0xFFFF}, {0x1F000, 0x1FAFF},
});

bool holds(std::span<const Range> ranges, char32_t character) {
    return std::ranges::any_of(ranges,
                               [&](Range range) { return character >= range.first && character <= range.last; });
}

} // namespace

std::optional<Decoded> decodeUtf8(std::string_view text) {
    const auto [character, bytes] = antlrcpp::Utf8::decode(text);
    if (character == U'\uFFFD' && bytes == 1) return std::nullopt;
    return Decoded{character, bytes};
}

void appendUtf8(std::string& text, char32_t character) {
    antlrcpp::Utf8::encode(&text, character);
}

std::optional<UnicodeEscape> decodeUnicodeEscape(std::string_view text) {
    if (!text.starts_with("\\u")) return std::nullopt;
    const std::size_t digits = std::min(text.find_first_not_of('u', 1), text.size());
    if (text.size() - digits < 4) return std::nullopt;
    std::uint16_t unit = 0;
    const char* const first = &text[digits];
    if (std::from_chars(first, first + 4, unit, 16).ptr != first + 4) return std::nullopt;
    return UnicodeEscape{unit, digits + 4};
}

bool fitsInName(char32_t character) {
    return !holds(punctuation, character);
}

std::string nameOf(std::string_view identifier) {
    if (std::ranges::all_of(identifier, isAscii)) return std::string(identifier);
    std::string name;
    while (!identifier.empty()) {
        const Decoded next = decodeUtf8(identifier).value();
        if (!holds(ignorable, next.character)) name += identifier.substr(0, next.bytes);
        identifier.remove_prefix(next.bytes);
    }
    return name;
}

} // namespace jhorn::frontend::syntax
