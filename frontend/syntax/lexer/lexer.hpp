#pragma once

#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token.hpp"

#include <cstdint>
#include <string_view>

namespace jhorn::frontend::syntax {

/// Cuts text into tokens (JLS 3). It only finds where literals end; literals.hpp reads them.
/// Written by hand because ANTLR's lexer builds its automaton as it runs, which takes longer than a whole small proof.
class Lexer {
public:
    Lexer(const SourceText& source, std::uint32_t offset);

    /// Gives `EndOfInput` at the end, again and again.
    Token next();

    /// After a `{`, moves past the `}` that closes it, or else to the end, without making tokens.
    void skipBlock();

    [[nodiscard]] std::uint32_t offset() const { return static_cast<std::uint32_t>(at_ - text_); }

private:
    void skipSpace();
    bool skipComment();
    TokenKind scanToken();
    TokenKind scanWord();
    TokenKind scanNumber();
    TokenKind scanQuoted();
    TokenKind scanTextBlock();
    TokenKind scanOperator();
    [[nodiscard]] std::string_view rest() const { return {at_, end_}; }
    [[noreturn]] void failAtCharacter() const;

    const SourceText& source_;
    const char* text_;
    const char* at_;
    /// Points at a NUL, so a scan may look at the next byte without testing for the end.
    const char* end_;
};

} // namespace jhorn::frontend::syntax
