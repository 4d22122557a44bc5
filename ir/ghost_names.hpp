// The names of the variables that a heap model adds to a program. A solver may take them as hints.
// The Horn encoder may put a prefix before one.
#pragma once

#include <string_view>

namespace jhorn::ir {

/// Ends the name of the variable that is zero just when a reference is null.
inline constexpr std::string_view tagSuffix = "#tag";

// Of the tracked model. It leaves the first two open on purpose, so that its proof holds for every choice.
inline constexpr std::string_view guessName = "#guess";
/// The index of a tracked cell, or the identity of a tracked object.
inline constexpr std::string_view indexName = "#index";
/// What a tracked cell holds.
inline constexpr std::string_view cellName = "#cell";

// Of the shape model
/// How many nodes there are, or how many of them hold some value.
inline constexpr std::string_view tallyName = "#tally";
inline constexpr std::string_view leastKeyName = "#least";
inline constexpr std::string_view greatestKeyName = "#greatest";
inline constexpr std::string_view sortedName = "#sorted";
/// The value that a tally counts.
inline constexpr std::string_view probeName = "#probe";

} // namespace jhorn::ir
