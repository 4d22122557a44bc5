#include "frontend/syntax/parser/parser_base.hpp"

#include "frontend/syntax/limits.hpp"
#include "frontend/syntax/parser/syntax_errors.hpp"

#include <ANTLRErrorStrategy.h>
#include <ParserRuleContext.h>

#include <exception>
#include <memory>
#include <utility>

namespace jhorn::frontend::grammar {
namespace {

/// No level of the syntax tree takes this many rules, so the tree builder's exact count is the limit that users meet.
constexpr std::size_t maxRulesPerLevel = 8;

class StopAtFirstError final : public antlr4::ANTLRErrorStrategy {
public:
    antlr4::Token* recoverInline(antlr4::Parser* parser) override { stop(parser); }
    void reportError(antlr4::Parser* parser, const antlr4::RecognitionException&) override { stop(parser); }
    void recover(antlr4::Parser*, std::exception_ptr) override {}
    void reset(antlr4::Parser*) override {}
    void sync(antlr4::Parser*) override {}
    void reportMatch(antlr4::Parser*) override {}
    bool inErrorRecoveryMode(antlr4::Parser*) override { return false; }

private:
    [[noreturn]] static void stop(antlr4::Parser* parser) { static_cast<ParserBase*>(parser)->fail(std::nullopt); }
};

} // namespace

HintedStream::HintedStream(const syntax::SourceText& source, std::vector<syntax::Token> tokens)
    : source(source), ahead(source, std::move(tokens)), handles(ahead.tokens().begin(), ahead.tokens().end()) {}

std::size_t HintedStream::LA(ssize_t) {
    const syntax::TokenKind kind = ahead.next();
    return kind == syntax::TokenKind::EndOfInput ? EOF : static_cast<std::size_t>(kind);
}

antlr4::Token* HintedStream::LT(ssize_t distance) {
    return &handles[distance < 0 && index() > 0 ? index() - 1 : index()];
}

ParserBase::ParserBase(antlr4::TokenStream* input)
    : Parser(input), ahead(static_cast<HintedStream*>(input)->ahead), stream_(*static_cast<HintedStream*>(input)) {
    _buildParseTrees = false;
    _errHandler = std::make_shared<StopAtFirstError>();
}

antlr4::Token* ParserBase::match(std::size_t type) {
    const auto expected = static_cast<syntax::TokenKind>(type == EOF ? 0 : type);
    if (ahead.next() != expected) fail(expected);
    return consume();
}

antlr4::Token* ParserBase::consume() {
    antlr4::Token* const token = stream_.LT(1);
    ahead.advance();
    return token;
}

void ParserBase::enterRule(antlr4::ParserRuleContext* context, std::size_t, std::size_t) {
    _ctx = context;
    context->start = stream_.LT(1);
    if (++depth_ > maxRulesPerLevel * maxNesting) stream_.source.failNestedTooDeeply(tokenOf(context->start).begin);
}

void ParserBase::exitRule() {
    --depth_;
    _ctx->stop = stream_.LT(-1);
    _ctx = static_cast<antlr4::ParserRuleContext*>(_ctx->parent);
}

void ParserBase::fail(std::optional<syntax::TokenKind> expected) {
    syntax::failUnexpectedToken(stream_.source, ahead, getRuleNames()[_ctx->getRuleIndex()], expected);
}

} // namespace jhorn::frontend::grammar
