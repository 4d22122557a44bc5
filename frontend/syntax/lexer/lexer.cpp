#include "frontend/syntax/lexer/lexer.hpp"

#include "frontend/syntax/lexer/characters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace jhorn::frontend::syntax {
namespace {

class ByteSet {
public:
    constexpr explicit ByteSet(std::string_view members) {
        for (const char member : members) table_[static_cast<unsigned char>(member)] = true;
    }
    [[nodiscard]] constexpr bool has(char byte) const { return table_[static_cast<unsigned char>(byte)]; }

private:
    std::array<bool, 256> table_{};
};

using namespace std::string_view_literals;
constexpr ByteSet wordBytes("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$");
constexpr ByteSet spaceBytes(" \t\f\r\n");
constexpr ByteSet operatorTails("=+-<>&|:");
constexpr ByteSet lineEnds("\r\n\0"sv);
constexpr ByteSet blockStops("{}\"'/\0"sv);

constexpr std::string_view textBlockQuotes = R"(""")";

} // namespace

Lexer::Lexer(const SourceText& source, std::uint32_t offset)
    : source_(source), text_(source.text().c_str()), at_(text_ + offset), end_(text_ + source.text().size()) {}

Token Lexer::next() {
    skipSpace();
    const std::uint32_t begin = offset();
    const TokenKind kind = scanToken();
    return {kind, begin, offset()};
}

void Lexer::skipBlock() {
    for (std::size_t depth = 1; depth > 0 && at_ != end_;) {
        while (!blockStops.has(*at_)) ++at_;
        if (*at_ == '"' || *at_ == '\'') {
            scanQuoted();
        } else if (at_ != end_ && !skipComment()) {
            if (*at_ == '{') ++depth;
            if (*at_ == '}') --depth;
            ++at_;
        }
    }
}

void Lexer::skipSpace() {
    do {
        while (spaceBytes.has(*at_)) ++at_;
    } while (skipComment());
}

bool Lexer::skipComment() {
    if (at_[0] != '/') return false;
    if (at_[1] == '/') {
        while (!lineEnds.has(*at_) || (*at_ == '\0' && at_ != end_)) ++at_;
        return true;
    }
    if (at_[1] != '*') return false;
    std::size_t slash = 2;
    do {
        slash = rest().find('/', slash + 1);
        if (slash == std::string_view::npos) source_.fail(offset(), "this comment is never closed");
    } while (at_[slash - 1] != '*');
    at_ += slash + 1;
    return true;
}

TokenKind Lexer::scanToken() {
    constexpr char controlZ = 0x1A;
    if (at_ == end_ || (at_ + 1 == end_ && *at_ == controlZ)) return TokenKind::EndOfInput;
    if (isDigit(at_[0]) || (at_[0] == '.' && isDigit(at_[1]))) return scanNumber();
    if (wordBytes.has(*at_) || !isAscii(*at_)) return scanWord();
    if (*at_ == '"' || *at_ == '\'') return scanQuoted();
    return scanOperator();
}

TokenKind Lexer::scanWord() {
    const char* const begin = at_;
    while (wordBytes.has(*at_)) ++at_;
    if (isAscii(*at_)) return fixedKind({begin, at_});
    while (wordBytes.has(*at_) || !isAscii(*at_)) {
        const Decoded next = decodeUtf8(rest()).value();
        const bool startsInvisibly = at_ == begin && nameOf({at_, next.bytes}).empty();
        if (!fitsInName(next.character) || startsInvisibly) failAtCharacter();
        at_ += next.bytes;
    }
    return fixedKind(nameOf({begin, at_}));
}

TokenKind Lexer::scanNumber() {
    const std::string_view exponents = rest().starts_with("0x") || rest().starts_with("0X") ? "pP" : "eE";
    const auto isExponentSign = [&] {
        return (*at_ == '+' || *at_ == '-') && exponents.find(at_[-1]) != std::string_view::npos;
    };
    while (wordBytes.has(*at_) || *at_ == '.' || isExponentSign()) ++at_;
    return TokenKind::Number;
}

TokenKind Lexer::scanQuoted() {
    if (rest().starts_with(textBlockQuotes)) return scanTextBlock();
    const std::uint32_t begin = offset();
    const char quote = *at_++;
    for (bool escaped = false; escaped || *at_ != quote; ++at_) {
        if (at_ == end_ || isLineBreak(*at_)) {
            source_.fail(begin,
                         fmt::format("this {} is not closed on its line", quote == '"' ? "string" : "character"));
        }
        escaped = !escaped && *at_ == '\\';
    }
    ++at_;
    return quote == '"' ? TokenKind::String : TokenKind::Character;
}

TokenKind Lexer::scanTextBlock() {
    const std::uint32_t begin = offset();
    at_ += textBlockQuotes.size();
    while (isBlank(*at_)) ++at_;
    if (!isLineBreak(*at_)) source_.fail(offset(), R"(a text block must begin on the line after its """)");
    for (bool escaped = false; escaped || !rest().starts_with(textBlockQuotes); ++at_) {
        if (at_ == end_) source_.fail(begin, "this text block is never closed");
        escaped = !escaped && *at_ == '\\';
    }
    at_ += textBlockQuotes.size();
    return TokenKind::TextBlock;
}

/// Takes the longest operator. Each prefix of an operator is one too, except for `..`.
TokenKind Lexer::scanOperator() {
    if (*at_ == '.' && rest().starts_with("...")) {
        at_ += 3;
        return TokenKind::Ellipsis;
    }
    const char* const begin = at_;
    TokenKind kind = fixedKind({begin, 1});
    if (kind == TokenKind::Identifier) failAtCharacter();
    while (operatorTails.has(*++at_)) {
        const TokenKind longer = fixedKind({begin, at_ + 1});
        if (longer == TokenKind::Identifier) break;
        kind = longer;
    }
    return kind;
}

void Lexer::failAtCharacter() const {
    const Decoded found = decodeUtf8(rest()).value();
    const std::string_view text(at_, found.bytes);
    const bool visible = found.character > ' ' && found.character != 0x7F && !nameOf(text).empty();
    source_.fail(offset(), fmt::format("the character {}U+{:04X} cannot stand here",
                                       visible ? fmt::format("'{}' ", text) : "", std::uint32_t{found.character}));
}

} // namespace jhorn::frontend::syntax
