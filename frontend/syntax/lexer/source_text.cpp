#include "frontend/syntax/lexer/source_text.hpp"

#include "frontend/syntax/lexer/characters.hpp"
#include "frontend/syntax/limits.hpp"
#include "frontend/syntax/located_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace jhorn::frontend::syntax {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t skipAscii(std::string_view text, std::size_t offset) {
    for (std::uint64_t eight = 0; offset + sizeof eight <= text.size(); offset += sizeof eight) {
        std::memcpy(&eight, &text[offset], sizeof eight);
        if ((eight & 0x8080'8080'8080'8080) != 0) break;
    }
    while (offset < text.size() && isAscii(text[offset])) ++offset;
    return offset;
}

/// A line ends at LF, at CR, or at both.
std::vector<std::uint32_t> findLineStarts(std::string_view text) {
    std::vector<std::uint32_t> starts{0};
    for (std::size_t at = text.find('\n'); at != nowhere; at = text.find('\n', at + 1)) starts.push_back(at + 1);
    const auto afterLineFeeds = std::ssize(starts);
    for (std::size_t at = text.find('\r'); at != nowhere; at = text.find('\r', at + 1)) {
        if (!text.substr(at).starts_with("\r\n")) starts.push_back(at + 1);
    }
    std::ranges::inplace_merge(starts, starts.begin() + afterLineFeeds);
    return starts;
}

bool isSurrogate(char32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

/// The character of an escape, or of two that form a surrogate pair.
std::optional<Decoded> decodeEscapedCharacter(std::string_view text) {
    const auto first = decodeUnicodeEscape(text);
    if (!first) return std::nullopt;
    const auto second = decodeUnicodeEscape(text.substr(first->bytes));
    if (!second || first->unit >> 10 != 0x36 || second->unit >> 10 != 0x37) return Decoded{first->unit, first->bytes};
    const char32_t character = 0x10000 + ((first->unit & 0x3FF) << 10) + (second->unit & 0x3FF);
    return Decoded{character, first->bytes + second->bytes};
}

} // namespace

SourceText::SourceText(ir::SourceFile file, std::uint32_t index) : file_(std::move(file)), index_(index) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (file_.text.starts_with(byteOrderMark)) file_.text.erase(0, byteOrderMark.size());
    checkEncoding();
    translateEscapes();
}

void SourceText::checkEncoding() {
    const std::string_view text = file_.text;
    for (std::size_t at = skipAscii(text, 0); at < text.size(); at = skipAscii(text, at)) {
        const auto decoded = decodeUtf8(text.substr(at));
        if (!decoded) {
            // The line is left out: it would not print.
            throw LocatedError(file_.path, positionInFile(at),
                               fmt::format("the file is not UTF-8 (byte 0x{:02X}); save it as UTF-8",
                                           static_cast<unsigned char>(text[at])));
        }
        for (const std::size_t end = at++ + decoded->bytes; at < end; ++at) continuations_.push_back(at);
    }
}

void SourceText::translateEscapes() {
    const std::string_view text = file_.text;
    std::size_t copied = 0;
    for (std::size_t at = text.find('\\'); at != nowhere; at = text.find('\\', at)) {
        if (!text.substr(at).starts_with("\\u")) {
            at += 2; // A second backslash begins no escape.
            continue;
        }
        const auto escaped = decodeEscapedCharacter(text.substr(at));
        if (!escaped) failInFile(at, "\\u must be followed by four hexadecimal digits, even in a comment");
        if (!isSurrogate(escaped->character)) {
            translated_ += text.substr(copied, at - copied);
            appendUtf8(translated_, escaped->character);
            copied = at + escaped->bytes;
            shifts_.push_back({static_cast<std::uint32_t>(translated_.size()), static_cast<std::uint32_t>(copied)});
        }
        at += escaped->bytes;
    }
    if (!shifts_.empty()) translated_ += text.substr(copied);
}

std::uint32_t SourceText::fileOffset(std::uint32_t offset) const {
    const auto next = std::ranges::upper_bound(shifts_, offset, {}, &Shift::offset);
    return next == shifts_.begin() ? offset : offset - next[-1].offset + next[-1].fileOffset;
}

ir::Position SourceText::positionInFile(std::uint32_t offset) const {
    if (lineStarts_.empty()) lineStarts_ = findLineStarts(file_.text);
    const auto nextLine = std::ranges::upper_bound(lineStarts_, offset);
    const std::uint32_t start = nextLine[-1];
    const auto hidden =
        std::ranges::lower_bound(continuations_, offset) - std::ranges::lower_bound(continuations_, start);
    return {index_, static_cast<std::uint32_t>(nextLine - lineStarts_.begin()),
            static_cast<std::uint32_t>(offset - start - hidden + 1)};
}

void SourceText::fail(std::uint32_t offset, std::string_view cause) const {
    failInFile(fileOffset(offset), cause);
}

void SourceText::failNestedTooDeeply(std::uint32_t offset) const {
    fail(offset, fmt::format("the code is nested more than {} levels deep, counting each operator of a chain and each "
                             "'else if'; split it up",
                             maxNesting));
}

void SourceText::failInFile(std::size_t offset, std::string_view cause) const {
    throw LocatedError(file_, positionInFile(offset), std::string(cause));
}

} // namespace jhorn::frontend::syntax
