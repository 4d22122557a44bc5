#include "ir/interpreter/java_text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <fmt/format.h>

namespace jhorn::ir {
namespace {

/// The digits `d.ddd` without their point, and the power of ten.
struct Decimal {
    std::string digits;
    int exponent;
};

/// The fewest digits that read back as the value. Java takes at least two, so 4.9E-324 rather than 5.0E-324.
template <class Real>
Decimal shortestDecimal(Real magnitude) {
    std::array<char, 32> buffer{};
    char* const first = buffer.data();
    char* const last = first + buffer.size();
    char* end = std::to_chars(first, last, magnitude, std::chars_format::scientific).ptr;
    if (buffer[1] == 'e') end = std::to_chars(first, last, magnitude, std::chars_format::scientific, 1).ptr;
    const std::string text(first, end);
    const std::size_t mark = text.find('e');
    std::string digits = text[0] + text.substr(2, mark - 2);
    digits.erase(digits.find_last_not_of('0') + 1);
    return {digits, std::stoi(text.substr(mark + 1))};
}

std::string withPointAfter(std::string digits, std::size_t count) {
    if (digits.size() <= count) digits.resize(count + 1, '0');
    return digits.insert(count, ".");
}

template <class Real>
std::string printFloating(Real value) {
    if (std::isnan(value)) return "NaN";
    const std::string sign = std::signbit(value) ? "-" : "";
    if (std::isinf(value)) return sign + "Infinity";
    if (value == 0) return sign + "0.0";
    const auto [digits, exponent] = shortestDecimal(std::abs(value));
    if (exponent < -3 || exponent >= 7) return fmt::format("{}{}E{}", sign, withPointAfter(digits, 1), exponent);
    if (exponent < 0) return sign + withPointAfter(std::string(-exponent, '0') + digits, 1);
    return sign + withPointAfter(digits, exponent + 1);
}

std::string floatingLiteral(Type type, Bits value) {
    const double real = toDouble(value);
    if (std::isfinite(real)) return printValue(type, value) + (type == Type::Float ? "f" : "");
    const char* special = real > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
    return fmt::format("{}.{}", type == Type::Float ? "Float" : "Double", std::isnan(real) ? "NaN" : special);
}

std::string escape(char16_t unit, char delimiter) {
    switch (unit) {
    case '\n': return "\\n";
    case '\r': return "\\r";
    case '\t': return "\\t";
    case '\\': return "\\\\";
    default: break;
    }
    if (unit == static_cast<char16_t>(delimiter)) return {'\\', delimiter};
    if (unit >= ' ' && unit <= '~') return {static_cast<char>(unit)};
    return fmt::format("\\u{:04x}", static_cast<unsigned>(unit));
}

constexpr char32_t highSurrogates = 0xD800;
constexpr char32_t lowSurrogates = 0xDC00;
constexpr char32_t supplementary = 0x10000;

bool isAmong(char32_t surrogates, char32_t unit) {
    return unit - surrogates < 0x400;
}

bool isSurrogate(char32_t unit) {
    return isAmong(highSurrogates, unit) || isAmong(lowSurrogates, unit);
}

int continuationBytes(char32_t point) {
    return (point >= 0x80) + (point >= 0x800) + (point >= supplementary);
}

void appendUtf8(std::string& text, char32_t point) {
    const int continuations = continuationBytes(point);
    const char32_t lead = continuations == 0 ? 0 : 0xFF80 >> continuations;
    text += static_cast<char>(lead | point >> (6 * continuations));
    for (int left = continuations - 1; left >= 0; --left) text += static_cast<char>(0x80 | (point >> 6 * left & 0x3F));
}

char32_t takeCodePoint(std::string_view& text) {
    constexpr char32_t replacement = 0xFFFD;
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const int continuations = std::countl_one(lead) - 1;
    if (continuations < 1 || continuations > 3) return replacement;
    char32_t point = lead & (0x3F >> continuations);
    for (int taken = 0; taken < continuations; ++taken) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement;
        point = point << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    const bool valid = continuationBytes(point) == continuations && !isSurrogate(point) && point <= 0x10FFFF;
    return valid ? point : replacement;
}

} // namespace

std::string printValue(Type type, Bits value) {
    switch (type) {
    case Type::Bool: return value != 0 ? "true" : "false";
    case Type::Float: return printFloating(static_cast<float>(toDouble(value)));
    case Type::Double: return printFloating(toDouble(value));
    default: return std::to_string(value);
    }
}

std::string javaLiteral(Type type, Bits value) {
    switch (type) {
    case Type::Byte: return fmt::format("(byte) {}", value);
    case Type::Short: return fmt::format("(short) {}", value);
    case Type::Char: return fmt::format("'{}'", escape(static_cast<char16_t>(value), '\''));
    case Type::Long: return fmt::format("{}L", value);
    case Type::Float:
    case Type::Double: return floatingLiteral(type, value);
    default: return printValue(type, value);
    }
}

std::string quote(std::u16string_view text) {
    std::string literal = "\"";
    for (const char16_t unit : text) literal += escape(unit, '"');
    return literal + '"';
}

/// Unlike from_chars, strtod gives infinity or zero for what is out of range, as Java does.
std::optional<double> parseFloating(Type type, std::string_view literal) {
    if (literal.find_first_of(".0123456789") != 0) return std::nullopt;
    const std::string text(literal);
    char* end = nullptr;
    const double value = type == Type::Float ? std::strtof(text.c_str(), &end) : std::strtod(text.c_str(), &end);
    if (end != text.c_str() + text.size()) return std::nullopt;
    return value;
}

std::string toUtf8(std::u16string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        char32_t point = text[i];
        if (isAmong(highSurrogates, point) && i + 1 < text.size() && isAmong(lowSurrogates, text[i + 1]))
            point = supplementary + ((point - highSurrogates) << 10) + (text[++i] & 0x3FF);
        appendUtf8(bytes, isSurrogate(point) ? U'?' : point);
    }
    return bytes;
}

std::u16string toUtf16(std::string_view text) {
    std::u16string units;
    while (!text.empty()) {
        const char32_t point = takeCodePoint(text);
        if (point < supplementary) {
            units += static_cast<char16_t>(point);
        } else {
            units += static_cast<char16_t>(highSurrogates + ((point - supplementary) >> 10));
            units += static_cast<char16_t>(lowSurrogates + (point & 0x3FF));
        }
    }
    return units;
}

} // namespace jhorn::ir
