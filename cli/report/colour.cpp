// Colour is added to finished text, so that no writer has to think of it and no table counts it as width.
#include "cli/report/colour.hpp"

#include "ir/source.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <unistd.h>

namespace jhorn::cli {
namespace {

// The parameters of the terminal's "select graphic rendition".
constexpr std::string_view bold = "1";
constexpr std::string_view red = "1;31";
constexpr std::string_view green = "1;32";
constexpr std::string_view yellow = "1;33";

struct Keyword {
    std::string_view text;
    std::string_view style;
};

constexpr std::array<Keyword, 3> verdicts{{{"SAFE", green}, {"UNSAFE", red}, {"UNKNOWN", yellow}}};
/// As they begin a row of a table.
constexpr std::array<Keyword, 3> statuses{{{"  proved  ", green}, {"  fails  ", red}, {"  unknown  ", yellow}}};

bool wantsColour(std::FILE* stream) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value != nullptr ? value : "");
    };
    return isatty(fileno(stream)) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

/// Styles the first `length` bytes.
std::string painted(std::string_view style, std::string_view line, std::size_t length = std::string_view::npos) {
    return fmt::format("\x1B[{}m{}\x1B[0m{}", style, line.substr(0, length),
                       line.substr(std::min(length, line.size())));
}

std::string colouredLine(std::string_view line, bool isHeading) {
    for (const auto& [text, style] : verdicts)
        if (line == text) return painted(style, line);
    for (const auto& [text, style] : statuses)
        if (line.starts_with(text)) return painted(style, line, text.size());
    if (line.empty() || line.starts_with(' ')) return std::string(line);

    const std::size_t colon = line.find(": ");
    if (colon == std::string_view::npos) return isHeading ? painted(bold, line) : std::string(line);
    const std::string_view rest = line.substr(colon + 2);
    constexpr std::string_view error = "error:";
    if (rest.starts_with(error)) return painted(bold, line.substr(0, colon + 2)) + painted(red, rest, error.size());
    const bool startsWithPlace = line.substr(0, colon).find(".java:") != std::string_view::npos;
    return startsWithPlace ? painted(bold, line) : std::string(line);
}

} // namespace

std::string colouredFor(std::FILE* stream, std::string text) {
    if (!wantsColour(stream)) return text;
    const ir::SourceFile file{.text = std::move(text)};
    const std::vector<std::string_view> lines = ir::sourceLines(file);
    std::string coloured;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const bool isHeading = i > 0 && lines[i - 1].empty() && i + 1 < lines.size() && lines[i + 1].starts_with(' ');
        coloured += colouredLine(lines[i], isHeading) + '\n';
    }
    return coloured;
}

} // namespace jhorn::cli
