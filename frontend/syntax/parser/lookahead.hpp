#pragma once

#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token.hpp"

#include <cstddef>
#include <vector>

namespace jhorn::frontend::syntax {

/// The parser's place in a list of tokens, and the decisions that need more than one token.
///
/// The grammar calls a decision where it arises, so the context is known. The answer is a hint, which comes before the
/// next token, or a new kind for a token. A decision only says which rule applies; the rule then checks the syntax.
class Lookahead {
public:
    Lookahead(const SourceText& source, std::vector<Token> tokens);

    [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
    /// Of the next token that is no hint.
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] TokenKind next() const { return hint_ != noHint ? hint_ : tokens_[index_].kind; }
    void advance();

    void end() { hint_ = TokenKind::End; }
    void packageDeclaration();
    void moduleDeclaration();
    void elementValue();
    /// Splits the `>>` of `List<List<T>>`.
    void closingAngle();
    void permits() { makeKeyword(index_, TokenKind::Permits); }
    void when() { makeKeyword(index_, TokenKind::When); }
    /// A method or a field?
    void member();
    void constructorName();
    /// A local declaration or a statement?
    void declaration();
    /// A label, a `yield`, a switch statement, or none of these?
    void statement();
    /// Marks the arrow that ends a `case`, so that it is not taken for a lambda's.
    void caseArrow();
    /// A pattern or a constant?
    void pattern();
    /// A lambda, a cast, a type, or none of these?
    void operand();
    void untypedParameters();

private:
    static constexpr TokenKind noHint = TokenKind::EndOfInput;

    void hintIf(bool condition, TokenKind hint);
    void makeKeyword(std::size_t at, TokenKind keyword);
    [[nodiscard]] TokenKind kindAt(std::size_t at) const;
    [[nodiscard]] bool isWord(std::size_t at, TokenKind keyword) const;
    [[nodiscard]] bool isConstructorName() const;
    [[nodiscard]] bool isYield() const;
    bool isCast();
    bool isTypeOperand();

    // Each gives the index after the construct that begins at `at`, or `at` if there is none.
    [[nodiscard]] std::size_t afterGroup(std::size_t at) const;
    [[nodiscard]] std::size_t afterName(std::size_t at) const;
    [[nodiscard]] std::size_t afterAnnotations(std::size_t at) const;
    std::size_t afterTypeArguments(std::size_t at);
    std::size_t afterType(std::size_t at);

    const SourceText& source_;
    std::vector<Token> tokens_;
    std::size_t index_ = 0;
    TokenKind hint_ = noHint;
    /// No `<` between these two is ever closed. Remembering it keeps `f(a < b, c < d, ...)` linear.
    std::size_t unclosedFrom_ = 0;
    std::size_t unclosedTo_ = 0;
};

} // namespace jhorn::frontend::syntax
