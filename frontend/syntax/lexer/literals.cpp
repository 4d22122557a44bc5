#include "frontend/syntax/lexer/literals.hpp"

#include "frontend/syntax/lexer/characters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend::syntax {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Becomes an error at the literal's token.
struct BadLiteral {
    std::string cause;
};

// Numbers

[[noreturn]] void failMalformed() {
    throw BadLiteral{"this number is malformed"};
}

/// In lower case and without underscores, which may only stand between digits.
std::string normalise(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
    }
    if (lower.find('_') == nowhere) return lower;
    const std::string_view digits = lower.starts_with("0x") ? "0123456789abcdef_" : "0123456789_";
    for (std::size_t at = lower.find('_'); at != nowhere; at = lower.find('_', at + 1)) {
        if (digits.find(lower[at - 1]) == nowhere || digits.find(lower[at + 1]) == nowhere) {
            throw BadLiteral{"an underscore in a number must stand between digits"};
        }
    }
    std::erase(lower, '_');
    return lower;
}

template <typename Integer>
Integer readInteger(std::string_view digits, bool negated) {
    int radix = digits.size() > 1 && digits.front() == '0' ? 8 : 10;
    if (digits.starts_with("0x") || digits.starts_with("0b")) {
        radix = digits[1] == 'x' ? 16 : 2;
        digits.remove_prefix(2);
    }
    using Unsigned = std::make_unsigned_t<Integer>;
    Unsigned value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, radix);
    if (radix == 8 && end != digits.end() && isDigit(*end)) {
        throw BadLiteral{"a number that begins with 0 is octal, and has no digits 8 and 9"};
    }
    if (digits.empty() || end != digits.end()) failMalformed();
    const Unsigned largestDecimal = Unsigned{std::numeric_limits<Integer>::max()} + (negated ? 1 : 0);
    if (error != std::errc{} || (radix == 10 && value > largestDecimal)) {
        throw BadLiteral{sizeof(Integer) == 4 ? "this number is too large for an int; a long ends in L"
                                              : "this number is too large for a long"};
    }
    return static_cast<Integer>(value);
}

template <typename Real>
Real readReal(std::string_view digits) {
    const bool hexadecimal = digits.starts_with("0x");
    if (hexadecimal) digits.remove_prefix(2);
    Real value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value,
                                              hexadecimal ? std::chars_format::hex : std::chars_format::general);
    if (digits.empty() || end != digits.end()) failMalformed();
    if (error != std::errc{}) {
        throw BadLiteral{fmt::format("this number is out of range for a {}", sizeof(Real) == 4 ? "float" : "double")};
    }
    return value;
}

ast::Literal readNumber(std::string_view text, bool negated) {
    const std::string normalised = normalise(text);
    const std::string_view number = normalised;
    const std::string_view withoutSuffix = number.substr(0, number.size() - 1);
    if (number.find_first_of(number.starts_with("0x") ? "p" : ".efd") == nowhere) {
        if (number.ends_with('l')) return {readInteger<std::int64_t>(withoutSuffix, negated)};
        return {readInteger<std::int32_t>(number, negated)};
    }
    if (number.ends_with('f')) return {readReal<float>(withoutSuffix)};
    return {readReal<double>(number.ends_with('d') ? withoutSuffix : number)};
}

// Characters and strings

void appendUtf16(std::u16string& units, char32_t character) {
    if (character >= 0x10000) {
        units += static_cast<char16_t>(0xD800 + ((character - 0x10000) >> 10));
        character = 0xDC00 + (character & 0x3FF);
    }
    units += static_cast<char16_t>(character);
}

/// Appends what the escape at the start of `text` stands for, and returns its length.
std::size_t readEscape(std::string_view text, std::u16string& units) {
    if (const auto loneSurrogate = decodeUnicodeEscape(text)) {
        units += loneSurrogate->unit;
        return loneSurrogate->bytes;
    }
    const char letter = text.size() > 1 ? text[1] : ' ';
    if (letter == '\n') return 2;
    if (letter >= '0' && letter <= '7') {
        const std::string_view digits = text.substr(1, letter <= '3' ? 3 : 2);
        std::uint16_t unit = 0;
        const char* const end = std::from_chars(digits.begin(), digits.end(), unit, 8).ptr;
        units += static_cast<char16_t>(unit);
        return end - text.begin();
    }
    const std::size_t known = std::string_view(R"(bstnfr"'\)").find(letter);
    if (known == nowhere) throw BadLiteral{R"(this literal has an unknown escape; a backslash is written \\)"};
    units += u"\b \t\n\f\r\"'\\"[known];
    return 2;
}

std::u16string unescape(std::string_view text) {
    std::u16string units;
    units.reserve(text.size());
    while (!text.empty()) {
        if (text.front() == '\\') {
            text.remove_prefix(readEscape(text, units));
            continue;
        }
        const Decoded next = decodeUtf8(text).value();
        appendUtf16(units, next.character);
        text.remove_prefix(next.bytes);
    }
    return units;
}

char16_t readCharacter(std::string_view content) {
    const std::u16string units = unescape(content);
    if (units.size() != 1) throw BadLiteral{"a char holds exactly one UTF-16 unit; a string takes double quotes"};
    return units.front();
}

// Text blocks

/// `Character.isWhitespace`, within a line.
bool isWhitespace(char32_t character) {
    constexpr std::u32string_view members = U" \t\v\f\x1C\x1D\x1E\x1F\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006"
                                            U"\u2008\u2009\u200A\u2028\u2029\u205F\u3000";
    return members.find(character) != nowhere;
}

/// The lines after the first, which holds only the opening quotes.
std::vector<std::u32string> contentLines(std::string_view text) {
    std::vector<std::u32string> lines;
    while (!text.empty()) {
        const Decoded next = decodeUtf8(text).value();
        if (isLineBreak(text.front())) {
            lines.emplace_back();
        } else if (!lines.empty()) {
            lines.back() += next.character;
        }
        text.remove_prefix(text.starts_with("\r\n") ? 2 : next.bytes);
    }
    return lines;
}

/// Removes the common indentation and trailing blanks (JLS 3.10.6). The last line counts even if it is blank.
std::string stripIndent(std::string_view text) {
    std::vector<std::u32string> lines = contentLines(text);
    std::size_t common = nowhere;
    for (const std::u32string& line : lines) {
        const std::size_t indent = std::ranges::find_if_not(line, isWhitespace) - line.begin();
        if (indent < line.size() || &line == &lines.back()) common = std::min(common, indent);
    }
    std::string stripped;
    for (std::u32string& line : lines) {
        while (!line.empty() && isWhitespace(line.back())) line.pop_back();
        for (std::size_t at = common; at < line.size(); ++at) appendUtf8(stripped, line[at]);
        if (&line != &lines.back()) stripped += '\n';
    }
    return stripped;
}

} // namespace

ast::Literal readLiteral(const SourceText& source, const Token& token, bool negated) {
    const std::string_view text = source.textOf(token);
    const auto within = [&](std::size_t quotes) { return text.substr(quotes, text.size() - 2 * quotes); };
    try {
        switch (token.kind) {
        case TokenKind::Number: return readNumber(text, negated);
        case TokenKind::Character: return {readCharacter(within(1))};
        case TokenKind::String: return {unescape(within(1))};
        case TokenKind::TextBlock: return {unescape(stripIndent(within(3)))};
        case TokenKind::Null: return {nullptr};
        default: return {token.kind == TokenKind::True};
        }
    } catch (const BadLiteral& bad) {
        source.fail(token.begin, bad.cause);
    }
}

} // namespace jhorn::frontend::syntax
