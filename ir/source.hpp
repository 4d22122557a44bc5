#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::ir {

/// Who wrote a file. Results speak of the user's files only.
enum class Origin : std::uint8_t { User, Library, Harness };

struct SourceFile {
    std::string path; ///< As the user would type it.
    std::string text; ///< UTF-8, without a byte-order mark.
    Origin origin = Origin::User;
};

/// A place in one of the program's files. Lines and columns count from 1; line 0 means nowhere.
struct Position {
    std::uint32_t file = 0;
    std::uint32_t line = 0;
    std::uint32_t column = 0;

    auto operator<=>(const Position&) const = default;
};

inline bool isInUserCode(std::span<const SourceFile> files, Position position) {
    return position.line != 0 && files[position.file].origin == Origin::User;
}

/// The text of a line, without its terminator; empty if there is no such line.
std::string_view sourceLine(const SourceFile& file, std::uint32_t line);
/// All of them, line 1 first, for those who need many: `sourceLine` reads the file from its start each time.
std::vector<std::string_view> sourceLines(const SourceFile& file);

/// The user's mistake: exit code 2. The message is complete and ready to print.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;

    /// Formats as a compiler does: `file:line:column: error: cause`, the source line and a caret.
    InputError(const SourceFile& file, Position position, std::string_view cause);
};

/// Our mistake: exit code 70.
struct InternalError : std::logic_error {
    using std::logic_error::logic_error;
};

} // namespace jhorn::ir
