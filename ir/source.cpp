#include "ir/source.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace jhorn::ir {
namespace {

/// Blank space as wide as the characters before `column`. Tabs stay, so the caret lines up under any tab width.
std::string indentTo(std::string_view line, std::uint32_t column) {
    std::string indent;
    for (const char byte : line) {
        const bool continuesCharacter = (byte & 0xC0) == 0x80;
        if (continuesCharacter) continue;
        if (indent.size() + 1 >= column) break;
        indent += byte == '\t' ? '\t' : ' ';
    }
    return indent;
}

std::string diagnostic(const SourceFile& file, Position position, std::string_view cause) {
    const std::string_view line = sourceLine(file, position.line);
    return fmt::format("{}:{}:{}: error: {}\n{}\n{}^", file.path, position.line, position.column, cause, line,
                       indentTo(line, position.column));
}

/// Removes the first line and its terminator, and returns the line.
std::string_view takeLine(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char byte) { return byte == '\r' || byte == '\n'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

} // namespace

std::string_view sourceLine(const SourceFile& file, std::uint32_t line) {
    std::string_view rest = file.text;
    for (std::uint32_t number = 1; number < line && !rest.empty(); ++number) takeLine(rest);
    return line == 0 ? std::string_view() : takeLine(rest);
}

std::vector<std::string_view> sourceLines(const SourceFile& file) {
    std::vector<std::string_view> lines;
    for (std::string_view rest = file.text; !rest.empty();) lines.push_back(takeLine(rest));
    return lines;
}

InputError::InputError(const SourceFile& file, Position position, std::string_view cause)
    : std::runtime_error(diagnostic(file, position, cause)) {}

} // namespace jhorn::ir
