// Laying out text for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jhorn::cli {

using Lines = std::vector<std::string>;
using Rows = std::vector<std::vector<std::string>>;

/// Pads the cells so that the columns line up.
Lines table(const Rows& rows);

/// A blank line, the title if there is one, and the lines indented; nothing if there are no lines.
std::string section(std::string_view title, const Lines& lines);

/// Each sentence behind a dash, broken at blanks to fit a terminal.
Lines bullets(const Lines& sentences);

/// Without blanks around it, and cut off if it is very long.
std::string excerpt(std::string_view text);

/// `1 run`, `2 runs`
std::string countOf(std::size_t count, std::string_view noun);

} // namespace jhorn::cli
