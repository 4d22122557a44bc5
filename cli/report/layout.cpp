#include "cli/report/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::cli {
namespace {

constexpr std::size_t longestExcerpt = 140;
constexpr std::size_t proseWidth = 96;

bool startsCharacter(char byte) {
    return (byte & 0xC0) != 0x80;
}

std::size_t widthOf(std::string_view text) {
    return std::ranges::count_if(text, startsCharacter);
}

} // namespace

Lines table(const Rows& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        // A row's last cell may stick out.
        for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], widthOf(row[i]));
    }
    Lines lines;
    for (const auto& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += row[i];
            if (i + 1 < row.size() && widths[i] > 0) line.append(widths[i] - widthOf(row[i]) + 3, ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

std::string section(std::string_view title, const Lines& lines) {
    if (lines.empty()) return {};
    std::string text = title.empty() ? "\n" : fmt::format("\n{}\n", title);
    for (const std::string& line : lines) text += line.empty() ? "\n" : "  " + line + "\n";
    return text;
}

Lines bullets(const Lines& sentences) {
    Lines lines;
    for (std::string_view rest : sentences) {
        for (std::string_view lead = "- "; !rest.empty(); lead = "  ") {
            const std::size_t end = rest.size() <= proseWidth ? rest.size() : rest.rfind(' ', proseWidth);
            lines.push_back(fmt::format("{}{}", lead, rest.substr(0, end)));
            rest = end >= rest.size() ? "" : rest.substr(end + 1);
        }
    }
    return lines;
}

std::string excerpt(std::string_view text) {
    constexpr std::string_view blanks = " \t\f";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (text.size() <= longestExcerpt) return std::string(text);
    std::size_t end = longestExcerpt;
    while (end > 0 && !startsCharacter(text[end])) --end;
    return fmt::format("{} ...", text.substr(0, end));
}

std::string countOf(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace jhorn::cli
