#include "ir/interpreter/client.hpp"

#include "ir/interpreter/java_text.hpp"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>

namespace jhorn::ir {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

} // namespace

void Client::note(std::string_view pattern, std::span<const Operand> values) {
    if (pattern != "catch" && !pattern.starts_with('=')) {
        actions_.push_back({.expression = substitute(pattern, values)});
    } else if (actions_.empty()) {
        throw InternalError("the harness amends a step that it never noted");
    } else if (pattern == "catch") {
        actions_.back().threw = true;
    } else {
        actions_.back().resultType = pattern.substr(1);
        producers_.try_emplace(values.front().bits, actions_.size() - 1);
    }
}

std::string Client::substitute(std::string_view pattern, std::span<const Operand> values) {
    std::string text;
    for (std::size_t i = 0; i < pattern.size();) {
        std::size_t end = i + 1;
        std::size_t number = 0;
        for (; pattern[i] == '$' && end < pattern.size() && isDigit(pattern[end]); ++end)
            number = number * 10 + (pattern[end] - '0');
        const bool placeholder = end > i + 1 && number < values.size();
        text += placeholder ? expressionFor(values[number]) : std::string(pattern.substr(i, end - i));
        i = end;
    }
    return text;
}

std::string Client::expressionFor(const Operand& value) {
    if (value.type != Type::Ref) return javaLiteral(value.type, value.bits);
    if (value.bits == 0) return "null";
    const auto producer = producers_.find(value.bits);
    if (producer == producers_.end()) {
        if (heap_.classOf(value.bits) == program_.stringClass) return stringExpression(value.bits);
        throw InternalError("the harness uses an object that no step of its client gave");
    }
    Action& action = actions_[producer->second];
    if (action.resultName.empty()) action.resultName = freshName(action.resultType);
    return action.resultName;
}

/// Equal literals are one object in Java, so a string that must differ from another one is made with `new`.
std::string Client::stringExpression(Bits string) {
    const std::u16string_view text = heap_.text(string);
    const auto literal = std::ranges::find(program_.strings, text);
    const Bits denoted = literal != program_.strings.end() ? literal - program_.strings.begin() + 1
                                                           : strings_.try_emplace(text, string).first->second;
    return denoted == string ? quote(text) : fmt::format("new String({})", quote(text));
}

/// `a.Range<T>` gives `range1`, and `int[]` gives `array1`.
std::string Client::freshName(std::string_view type) {
    std::string stem(type.ends_with(']') ? "array" : type.substr(0, type.find('<')));
    stem.erase(0, stem.rfind('.') + 1);
    stem.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(stem.front())));
    if (isDigit(stem.back())) stem += '_';
    return fmt::format("{}{}", stem, ++nameCounts_[stem]);
}

std::vector<std::string> Client::statements() const {
    std::vector<std::string> statements;
    for (const Action& action : actions_) {
        // Unlike a call or an assignment, the creation of an array is no statement by itself.
        const bool unusedArray = action.expression.starts_with("new ") && action.resultType.ends_with(']');
        if (!action.resultName.empty())
            statements.push_back(fmt::format("{} {} = {};", action.resultType, action.resultName, action.expression));
        else if (action.threw)
            statements.push_back(fmt::format("try {{ {}; }} catch (Throwable expected) {{ }}", action.expression));
        else if (!unusedArray)
            statements.push_back(action.expression + ';');
    }
    return statements;
}

} // namespace jhorn::ir
