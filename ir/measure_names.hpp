// The names of the variables that hold the numbers of lists and trees. A solver may take them as hints.
// The Horn encoder may put a prefix before one.
#pragma once

#include <string_view>

namespace jhorn::ir {

/// How many nodes there are, or how many of them hold some value.
inline constexpr std::string_view tallyName = "#tally";
inline constexpr std::string_view leastKeyName = "#least";
inline constexpr std::string_view greatestKeyName = "#greatest";
inline constexpr std::string_view sortedName = "#sorted";
/// The value that a tally counts.
inline constexpr std::string_view probeName = "#probe";

} // namespace jhorn::ir
