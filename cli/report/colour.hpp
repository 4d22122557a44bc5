#pragma once

#include <cstdio>
#include <string>

namespace jhorn::cli {

/// Brings out the verdict, places, headings and statuses of a report or an error, if the stream is a terminal and
/// neither NO_COLOR nor TERM says otherwise.
std::string colouredFor(std::FILE* stream, std::string text);

} // namespace jhorn::cli
