// Problems in the user's code, in one form for all commands. SARIF and the page of `--report` are made from it.
#pragma once

#include "ir/source.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::cli {

/// A position that needs no table of files. Line 0 means the whole file, and no file means nowhere.
struct Place {
    std::string file;
    std::uint32_t line = 0;
    std::uint32_t column = 0;

    auto operator<=>(const Place&) const = default;
};

/// Nowhere, unless the position is in a file of the user's.
inline Place placeOf(std::span<const ir::SourceFile> files, ir::Position position) {
    if (!ir::isInUserCode(files, position)) return {};
    return {files[position.file].path, position.line, position.column};
}

struct TraceStep {
    Place place;
    std::string text;
    std::size_t depth = 0; ///< How many calls deep it is.
};

/// Steps that are deeper are indented no further.
inline constexpr std::size_t deepestIndent = 8;

/// The way to a problem, in the order of execution.
using Trace = std::vector<TraceStep>;

/// A kind of problem.
struct Rule {
    std::string_view id;          ///< Such as `null-dereference`. Tools remember it, so it must not change.
    std::string_view description; ///< One sentence.
};

struct Problem {
    Rule rule;
    std::string message;
    Place place;
    Trace trace;
    /// The Java statements that lead there, if a client does.
    std::vector<std::string> client;
    /// It was neither shown nor ruled out.
    bool isOpen = false;
};

/// Something that was not analysed or not decided, so that silence does not pass for safety.
struct Gap {
    std::string message;
    Place place;
};

struct Diagnostics {
    std::vector<Problem> problems;
    std::vector<Gap> gaps;
    /// A limit ended the command before it had any result.
    bool wasStopped = false;
};

} // namespace jhorn::cli
