#include "ir/source.hpp"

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

} // namespace

std::string_view sourceLine(const SourceFile& file, std::uint32_t line) {
    std::string_view rest = file.text;
    for (std::uint32_t number = 1; number <= line; ++number) {
        const std::size_t end = rest.find_first_of("\r\n");
        if (number == line) return rest.substr(0, end);
        if (end == std::string_view::npos) break;
        rest.remove_prefix(end + (rest.substr(end, 2) == "\r\n" ? 2 : 1));
    }
    return {};
}

InputError::InputError(const SourceFile& file, Position position, std::string_view cause)
    : std::runtime_error(diagnostic(file, position, cause)) {}

} // namespace jhorn::ir
