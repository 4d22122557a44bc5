#include "ir/interpreter/inputs.hpp"

#include "ir/arithmetic.hpp"
#include "ir/interpreter/java_text.hpp"
#include "ir/printer.hpp"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>

namespace jhorn::ir {
namespace {

/// A solver may suggest any length; no run needs a longer String made of nothing.
constexpr Bits longestSuggestedText = 1 << 20;

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Where the first item ends: at the first comma outside quotes.
std::size_t endOfItem(std::string_view list) {
    bool quoted = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i] == ',' && !quoted) return i;
        if (list[i] == '"') quoted = !quoted;
        if (list[i] == '\\' && quoted) ++i;
    }
    if (quoted) throw InputError(fmt::format("jhorn: error: the input {} lacks its closing quote", trim(list)));
    return list.size();
}

std::optional<Bits> parseInteger(std::string_view text, Range range, int base = 10) {
    Bits value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (error != std::errc{} || end != text.data() + text.size() || value < range.min || value > range.max)
        return std::nullopt;
    return value;
}

std::optional<Bits> parseReal(std::string_view text, Type type) {
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    std::optional<double> magnitude = parseFloating(type, text);
    if (text == "NaN") magnitude = std::numeric_limits<double>::quiet_NaN();
    if (text == "Infinity") magnitude = std::numeric_limits<double>::infinity();
    if (!magnitude) return std::nullopt;
    return fromDouble(negative ? -*magnitude : *magnitude);
}

/// Consumes what follows a backslash.
std::optional<char16_t> takeEscape(std::u16string_view& rest) {
    constexpr std::u16string_view letters = u"btnfrs\"'\\";
    constexpr std::u16string_view meanings = u"\b\t\n\f\r \"'\\";
    if (rest.starts_with(u'u') && rest.size() >= 5) {
        const std::optional<Bits> code = parseInteger(toUtf8(rest.substr(1, 4)), rangeOf(Type::Char), 16);
        rest.remove_prefix(5);
        return code ? std::optional(static_cast<char16_t>(*code)) : std::nullopt;
    }
    const std::size_t found = rest.empty() ? letters.npos : letters.find(rest.front());
    if (found == letters.npos) return std::nullopt;
    rest.remove_prefix(1);
    return meanings[found];
}

std::optional<std::u16string> parseString(std::string_view item) {
    if (item.size() < 2 || item.front() != '"' || item.back() != '"') return std::nullopt;
    const std::u16string body = toUtf16(item.substr(1, item.size() - 2));
    std::u16string text;
    for (std::u16string_view rest = body; !rest.empty();) {
        std::optional<char16_t> unit = rest.front();
        rest.remove_prefix(1);
        if (unit == u'"') return std::nullopt;
        if (unit == u'\\') unit = takeEscape(rest);
        if (!unit) return std::nullopt;
        text += *unit;
    }
    return text;
}

std::string expectation(Type type) {
    if (type == Type::Ref) return "a String, in double quotes";
    if (type == Type::Bool) return "a boolean, true or false";
    if (isFloating(type)) return fmt::format("a {}, such as 1.5, -2.0E9, NaN or Infinity", nameOf(type));
    return fmt::format("{} {}, from {} to {}", type == Type::Int ? "an" : "a", nameOf(type), rangeOf(type).min,
                       rangeOf(type).max);
}

} // namespace

std::string printInput(const InputValue& value) {
    return value.type == Type::Ref ? quote(value.text) : printValue(value.type, value.bits);
}

std::string printInputs(std::span<const InputValue> values) {
    std::string list;
    for (const InputValue& value : values) list += (list.empty() ? "" : ", ") + printInput(value);
    return list;
}

std::optional<InputValue> parseInput(std::string_view item, Type type) {
    if (type == Type::Ref) {
        std::optional<std::u16string> text = parseString(item);
        return text ? std::optional(InputValue{type, 0, std::move(*text)}) : std::nullopt;
    }
    std::optional<Bits> bits;
    if (isFloating(type)) bits = parseReal(item, type);
    if (isIntegral(type)) bits = parseInteger(item, rangeOf(type));
    if (type == Type::Bool && (item == "true" || item == "false")) bits = item == "true";
    return bits ? std::optional(InputValue{type, *bits}) : std::nullopt;
}

InputValue coerce(const InputValue& value, Type type) {
    if (value.type == Type::Ref)
        return type == Type::Ref ? value : coerce({Type::Long, static_cast<Bits>(value.text.size())}, type);
    if (type != Type::Ref && type != Type::Bool) return {type, convert(value.type, type, value.bits)};
    const Bits number = convert(value.type, Type::Long, value.bits);
    if (type == Type::Bool) return {type, number != 0};
    return {type, 0, std::u16string(std::clamp<Bits>(number, 0, longestSuggestedText), u'a')};
}

ListedInputs::ListedInputs(std::string_view list) {
    if (trim(list).empty()) return;
    while (true) {
        const std::size_t end = endOfItem(list);
        items_.emplace_back(trim(list.substr(0, end)));
        if (items_.back().empty()) throw InputError(fmt::format("jhorn: error: input {} is empty", items_.size()));
        if (end == list.size()) return;
        list.remove_prefix(end + 1);
    }
}

const InputValue* ListedInputs::draw(Type type) {
    if (next_ == items_.size()) return nullptr;
    const std::string& item = items_[next_++];
    std::optional<InputValue> value = parseInput(item, type);
    if (!value)
        throw InputError(
            fmt::format("jhorn: error: input {} is {}, but the program draws {}", next_, item, expectation(type)));
    current_ = std::move(*value);
    return &current_;
}

const InputValue* HintedInputs::draw(Type type) {
    current_ = next_ < hint_.size() ? coerce(hint_[next_++], type) : InputValue{type};
    return &current_;
}

} // namespace jhorn::ir
