#pragma once

#include "frontend/syntax/lexer/token.hpp"
#include "ir/source.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend::syntax {

/// A file as the lexer sees it, and the way back from an offset to the place that the user sees.
class SourceText {
public:
    /// Throws if the file is not UTF-8 or has a malformed Unicode escape. `index` goes into positions.
    SourceText(ir::SourceFile file, std::uint32_t index);

    [[nodiscard]] const ir::SourceFile& file() const { return file_; }
    [[nodiscard]] std::uint32_t index() const { return index_; }

    /// The file with its Unicode escapes replaced (JLS 3.3), except those of lone surrogates, which UTF-8 cannot hold.
    [[nodiscard]] const std::string& text() const { return shifts_.empty() ? file_.text : translated_; }
    [[nodiscard]] std::string_view textOf(const Token& token) const {
        return std::string_view(text()).substr(token.begin, token.end - token.begin);
    }

    /// From an offset into `text` to one into the file.
    [[nodiscard]] std::uint32_t fileOffset(std::uint32_t offset) const;
    [[nodiscard]] ir::Position position(std::uint32_t offset) const { return positionInFile(fileOffset(offset)); }

    [[noreturn]] void fail(std::uint32_t offset, std::string_view cause) const;
    [[noreturn]] void failNestedTooDeeply(std::uint32_t offset) const;

private:
    /// Where the two texts agree again after an escape.
    struct Shift {
        std::uint32_t offset;
        std::uint32_t fileOffset;
    };

    void checkEncoding();
    void translateEscapes();
    [[nodiscard]] ir::Position positionInFile(std::uint32_t offset) const;
    [[noreturn]] void failInFile(std::size_t offset, std::string_view cause) const;

    ir::SourceFile file_;
    std::uint32_t index_;
    std::string translated_;
    std::vector<Shift> shifts_;
    /// The bytes that are not the first of their character, and so take no column.
    std::vector<std::uint32_t> continuations_;
    /// Filled on first use: most files of a folder are only skimmed.
    mutable std::vector<std::uint32_t> lineStarts_;
};

} // namespace jhorn::frontend::syntax
