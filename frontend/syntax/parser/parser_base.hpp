#pragma once

#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token.hpp"
#include "frontend/syntax/parser/lookahead.hpp"

#include <Parser.h>
#include <Token.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace jhorn::frontend::grammar {

/// One of our tokens, in the form that the generated parser stores in labels.
struct TokenHandle final : antlr4::Token {
    explicit TokenHandle(const syntax::Token& token) : token(&token) {}

    [[nodiscard]] std::size_t getType() const override { return static_cast<std::size_t>(token->kind); }
    [[nodiscard]] std::size_t getStartIndex() const override { return token->begin; }
    [[nodiscard]] std::size_t getStopIndex() const override { return token->end - 1; }

    // Only ANTLR's own messages would use the rest.
    [[nodiscard]] std::string getText() const override { return std::string(spelling(token->kind)); }
    [[nodiscard]] std::string toString() const override { return getText(); }
    [[nodiscard]] std::size_t getLine() const override { return 0; }
    [[nodiscard]] std::size_t getCharPositionInLine() const override { return 0; }
    [[nodiscard]] std::size_t getChannel() const override { return DEFAULT_CHANNEL; }
    [[nodiscard]] std::size_t getTokenIndex() const override { return INVALID_INDEX; }
    [[nodiscard]] antlr4::TokenSource* getTokenSource() const override { return nullptr; }
    [[nodiscard]] antlr4::CharStream* getInputStream() const override { return nullptr; }

    const syntax::Token* token;
};

inline const syntax::Token& tokenOf(const antlr4::Token* handle) {
    return *static_cast<const TokenHandle*>(handle)->token;
}

/// A list of tokens and its hints, as ANTLR's stream. An LL(1) parser sees the next token and the last, and no others.
struct HintedStream final : antlr4::TokenStream {
    HintedStream(const syntax::SourceText& source, std::vector<syntax::Token> tokens);

    std::size_t LA(ssize_t) override;
    /// A hint has the handle of the token that it stands before.
    antlr4::Token* LT(ssize_t distance) override;
    void consume() override { ahead.advance(); }
    std::size_t index() override { return ahead.index(); }
    std::size_t size() override { return handles.size(); }

    // Only prediction and ANTLR's own messages would use the rest.
    ssize_t mark() override { return 0; }
    void release(ssize_t) override {}
    void seek(std::size_t) override {}
    [[nodiscard]] antlr4::Token* get(std::size_t) const override { return nullptr; }
    [[nodiscard]] antlr4::TokenSource* getTokenSource() const override { return nullptr; }
    [[nodiscard]] std::string getSourceName() const override { return source.file().path; }
    std::string getText() override { return {}; }
    std::string getText(const antlr4::misc::Interval&) override { return {}; }
    std::string getText(antlr4::RuleContext*) override { return {}; }
    std::string getText(antlr4::Token*, antlr4::Token*) override { return {}; }

    const syntax::SourceText& source;
    syntax::Lookahead ahead;
    std::vector<TokenHandle> handles;
};

/// The generated parser's base. It stops at the first mistake, with an `ir::InputError`, and bounds its own recursion.
class ParserBase : public antlr4::Parser {
public:
    /// `input` is a `HintedStream`.
    explicit ParserBase(antlr4::TokenStream* input);

    antlr4::Token* match(std::size_t type) final;
    antlr4::Token* consume() final;
    void enterRule(antlr4::ParserRuleContext* context, std::size_t state, std::size_t rule) final;
    /// Hides the runtime's method, which is not virtual.
    void exitRule(); // NOLINT(bugprone-derived-method-shadowing-base-method)

    /// Reports that the next token does not fit the current rule, which wants `expected` if that is known.
    [[noreturn]] void fail(std::optional<syntax::TokenKind> expected);

protected:
    syntax::Lookahead& ahead;

private:
    HintedStream& stream_;
    std::size_t depth_ = 0;
};

} // namespace jhorn::frontend::grammar
