#include "ir/interpreter/client.hpp"

#include "ir/interpreter/java_text.hpp"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jhorn::ir {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

using Lines = std::vector<std::string>;

constexpr std::string_view neverReached = "throw new IllegalStateException();";

void append(Lines& lines, const Lines& more, std::string_view indent = "") {
    for (const std::string& line : more) lines.push_back(std::string(indent) + line);
}

Lines braced(std::string_view opening, const Lines& body, std::string_view closing = "}") {
    Lines lines{fmt::format("{} {{", opening)};
    append(lines, body, "    ");
    lines.emplace_back(closing);
    return lines;
}

/// Calls, creations of objects and assignments are; reads and creations of arrays are not.
bool isStatement(std::string_view expression) {
    return expression.ends_with(')') || expression.ends_with('}') || expression.find("] = ") != std::string_view::npos;
}

} // namespace

void Client::note(std::string_view pattern, std::span<const Operand> values) {
    if (pattern == "catch") {
        lastAction().threw = true;
    } else if (pattern.starts_with('=')) {
        lastAction().resultType = pattern.substr(1);
        producers_.try_emplace(values.front().bits, &lastAction() - actions_.data());
    } else if (pattern == "enter") {
        actions_[producers_.at(values[0].bits)].calls.push_back(scripts_.size());
        running_.push_back(scripts_.size());
        scripts_.push_back({.method = static_cast<std::size_t>(values[1].bits)});
    } else if (pattern == "return" || pattern.starts_with("return ")) {
        scripts_[running_.back()].exit = substitute(pattern, values) + ';';
        running_.pop_back();
    } else {
        scripts_[running_.back()].actions.push_back(actions_.size());
        actions_.push_back({.expression = substitute(pattern, values)});
    }
}

Client::Action& Client::lastAction() {
    const Script& script = scripts_[running_.back()];
    if (script.actions.empty()) throw InternalError("the harness amends a step that it never noted");
    return actions_[script.actions.back()];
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
    // A variable that a callback defines is out of sight once that call is over.
    needsFields_ |= running_.size() > 1 || !std::ranges::binary_search(scripts_.front().actions, producer->second);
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

Lines Client::statements() const {
    if (!needsFields_) return linesOf(scripts_.front());
    Lines members;
    for (const Action& action : actions_) {
        if (action.resultName.empty()) continue;
        members.push_back(
            fmt::format("{} {};", action.resultType == "var" ? "Object" : action.resultType, action.resultName));
    }
    append(members, braced("void act() throws Throwable", linesOf(scripts_.front())));
    return braced("new Object()", members, "}.act();");
}

Lines Client::linesOf(const Script& script) const {
    Lines lines;
    for (const std::size_t action : script.actions) append(lines, linesOf(actions_[action]));
    if (!script.exit.empty()) lines.push_back(script.exit);
    return lines;
}

Lines Client::linesOf(const Action& action) const {
    Lines lines = action.expression.ends_with('}') ? callbackLines(action) : Lines{action.expression};
    lines.back() += ';';
    if (!action.resultName.empty()) {
        lines.front().insert(0, fmt::format("{}{} = ", needsFields_ ? "" : action.resultType + ' ', action.resultName));
    } else if (!isStatement(action.expression)) {
        // A read matters only if the class's initialisation fails in it.
        if (!action.resultType.empty()) return {};
        lines.front() = fmt::format("{{ Object unused = {} }}", lines.front());
    }
    if (action.threw) return {fmt::format("try {{ {} }} catch (Throwable expected) {{ }}", fmt::join(lines, " "))};
    return lines;
}

Lines Client::callbackLines(const Action& action) const {
    const std::string_view noted = action.expression;
    const std::size_t brace = noted.find('{');
    Lines members;
    if (action.calls.size() > 1) members.emplace_back("int calls;");
    for (std::size_t begin = brace + 1, method = 0; noted[begin] != '}'; ++method) {
        const std::size_t end = noted.find(';', begin);
        append(members, braced(noted.substr(begin, end - begin), callbackBody(action, method)));
        begin = end + 1;
    }
    return braced(noted.substr(0, brace - 1), members);
}

Lines Client::callbackBody(const Action& action, std::size_t method) const {
    Lines cases;
    for (std::size_t number = 0; number < action.calls.size(); ++number) {
        const Script& call = scripts_[action.calls[number]];
        if (call.method != method) continue;
        Lines lines = linesOf(call);
        if (call.exit.empty()) lines.emplace_back(neverReached);
        if (action.calls.size() == 1) return lines;
        append(cases, braced(fmt::format("case {} ->", number + 1), lines));
    }
    Lines body = cases.empty() ? Lines{} : braced("switch (++calls)", cases);
    body.emplace_back(neverReached);
    return body;
}

} // namespace jhorn::ir
