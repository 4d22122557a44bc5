#pragma once

#include <cstdint>
#include <string_view>

namespace jhorn::frontend::syntax {

/// The values are also the grammar's token types.
enum class TokenKind : std::uint8_t {
    EndOfInput,
#define FIXED(kind, spelling) kind,
#define CONTEXTUAL FIXED
#define NAMED FIXED
#include "frontend/syntax/lexer/token_kinds.def"
#undef FIXED
#undef CONTEXTUAL
#undef NAMED
};

struct Token {
    TokenKind kind = TokenKind::EndOfInput;
    /// Offsets into `SourceText::text`.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// For an opening bracket in a list of tokens, the index of the one that closes it; else 0.
    /// For a `DeferredMethod`, the offset of its name.
    std::uint32_t partner = 0;
};

constexpr bool isBetween(TokenKind kind, TokenKind first, TokenKind last) {
    return kind >= first && kind <= last;
}

template <typename... Kinds>
constexpr bool isOneOf(TokenKind kind, Kinds... kinds) {
    return ((kind == kinds) || ...);
}

constexpr bool isPrimitive(TokenKind kind) {
    return isBetween(kind, TokenKind::Boolean, TokenKind::Void);
}

constexpr bool isModifier(TokenKind kind) {
    return isBetween(kind, TokenKind::Public, TokenKind::NonSealed);
}

/// Whether the name of a class follows, unless this is the `class` of `Foo.class`.
constexpr bool introducesClass(TokenKind kind) {
    using enum TokenKind;
    return isOneOf(kind, Class, Interface, Enum, Record, AtInterface);
}

/// The member of an enumeration that token_kinds.def lists in the same order, from `first` on.
template <typename Enumeration>
constexpr Enumeration counterpart(TokenKind kind, TokenKind first) {
    return static_cast<Enumeration>(static_cast<int>(kind) - static_cast<int>(first));
}

/// The text of a keyword or operator; a description of any other kind.
std::string_view spelling(TokenKind kind);

/// Whether `spelling` gives the very text.
bool isSpelledOut(TokenKind kind);

/// The reserved word or operator with this text, which is not empty; else `Identifier`.
TokenKind fixedKind(std::string_view text);

} // namespace jhorn::frontend::syntax
