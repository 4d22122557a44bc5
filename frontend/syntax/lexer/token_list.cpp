#include "frontend/syntax/lexer/token_list.hpp"

#include "frontend/syntax/lexer/lexer.hpp"
#include "frontend/syntax/limits.hpp"

#include <string_view>
#include <utility>

namespace jhorn::frontend::syntax {
namespace {

using enum TokenKind;

class TokenList {
public:
    explicit TokenList(const SourceText& source) : source_(source) {}

    /// Returns the kind that the token ends up with.
    TokenKind add(const Token& token) {
        tokens_.push_back(token);
        if (tokens_.size() > 1) reviseLastTokens();
        pairBrackets();
        return tokens_.back().kind;
    }

    std::vector<Token> finish(std::uint32_t offset) {
        tokens_.push_back({EndOfInput, offset, offset});
        return std::move(tokens_);
    }

    /// The number of parentheses and braces that are open.
    [[nodiscard]] std::size_t depth() const { return open_.size(); }

    /// The kind of the token that stands so many places before the last.
    [[nodiscard]] TokenKind kindBack(std::size_t places) const {
        return places < tokens_.size() ? tokens_[tokens_.size() - 1 - places].kind : EndOfInput;
    }

private:
    Token& back(std::size_t places) { return tokens_[tokens_.size() - 1 - places]; }

    bool isWord(std::size_t places, std::string_view word) {
        return kindBack(places) == Identifier && source_.textOf(back(places)) == word;
    }

    void reviseLastTokens() {
        const TokenKind kind = kindBack(0);
        Token& previous = back(1);
        switch (previous.kind) {
        case LeftBracket:
            if (kind == RightBracket) fuse(1, 0, Brackets);
            break;
        case At:
            if (kind == Interface) fuse(1, 0, AtInterface);
            break;
        case Dot:
            if (isOneOf(kind, Class, This, Super, New, Star, Less)) previous.kind = FinalDot;
            break;
        case Comma:
            if (isOneOf(kind, RightBrace, Semicolon)) previous.kind = FinalComma;
            break;
        case Identifier: reviseWords(kind); break;
        default: break;
        }
    }

    void reviseWords(TokenKind next) {
        if (isOneOf(next, LeftParen, Less)) {
            // In `case Entry record when (...)`, it names a variable.
            if (isWord(2, "record") && !isWord(1, "when")) back(2).kind = Record;
        } else if ((isModifier(next) || isOneOf(next, Class, Interface, At)) && isWord(1, "sealed")) {
            back(1).kind = Sealed;
            if (kindBack(2) == Minus && isWord(3, "non")) fuse(3, 1, NonSealed);
        }
    }

    /// Joins the tokens from `first` to `last` places before the last.
    void fuse(std::ptrdiff_t first, std::ptrdiff_t last, TokenKind kind) {
        back(first).kind = kind;
        back(first).end = back(last).end;
        tokens_.erase(tokens_.end() - first, tokens_.end() - last);
    }

    /// Brackets that do not match are left to the parser, which finds the likelier place of the mistake.
    void pairBrackets() {
        const Token& token = tokens_.back();
        const auto index = static_cast<std::uint32_t>(tokens_.size() - 1);
        if (isOneOf(token.kind, LeftParen, LeftBrace)) {
            open_.push_back(index);
            if (open_.size() > maxNesting) source_.failNestedTooDeeply(token.begin);
        } else if (isOneOf(token.kind, RightParen, RightBrace) && !open_.empty()) {
            Token& opener = tokens_[open_.back()];
            if ((opener.kind == LeftParen) == (token.kind == RightParen)) opener.partner = index;
            open_.pop_back();
        }
    }

    const SourceText& source_;
    std::vector<Token> tokens_;
    std::vector<std::uint32_t> open_;
};

/// Follows the members of classes just closely enough to tell the `{` of a method or an initialiser from any other.
/// Classes inside expressions are not followed, so they are read in full.
class MemberTracker {
public:
    [[nodiscard]] bool bodyComesNext(const TokenList& list) const {
        return classDepth_ > 0 && list.depth() == classDepth_ && part_ == Part::Header;
    }

    void noteLastToken(const TokenList& list) {
        const TokenKind kind = list.kindBack(0);
        if (kind == LeftBrace && list.depth() == classDepth_ + 1 && isClassHeader()) {
            ++classDepth_;
            part_ = part_ == Part::EnumHeader ? Part::Expressions : Part::Header;
        } else if (list.depth() < classDepth_) {
            --classDepth_;
            part_ = Part::Header;
        } else if (list.kindBack(2) == Record && part_ == Part::Header) {
            part_ = Part::ClassHeader; // `record` becomes a keyword only two tokens later.
        } else if (list.depth() == classDepth_) {
            noteWithinMember(list);
        }
    }

private:
    enum class Part : std::uint8_t { Header, ClassHeader, EnumHeader, Expressions };

    [[nodiscard]] bool isClassHeader() const { return part_ == Part::ClassHeader || part_ == Part::EnumHeader; }

    void noteWithinMember(const TokenList& list) {
        const TokenKind kind = list.kindBack(0);
        if (kind == Semicolon) part_ = Part::Header;
        if (part_ != Part::Header) return;
        if (kind == Assign || (kind == Default && isOneOf(list.kindBack(1), RightParen, Brackets))) {
            part_ = Part::Expressions;
        } else if (kind == Enum) {
            part_ = Part::EnumHeader;
        } else if (introducesClass(kind)) {
            part_ = Part::ClassHeader;
        }
    }

    std::size_t classDepth_ = 0;
    Part part_ = Part::Header;
};

} // namespace

std::vector<Token> listTokens(const SourceText& source, Defer defer) {
    Lexer lexer(source, 0);
    TokenList list(source);
    MemberTracker members;
    for (Token token = lexer.next(); token.kind != EndOfInput; token = lexer.next()) {
        if (token.kind == LeftBrace && (defer == Defer::ClassBodies || members.bodyComesNext(list))) {
            lexer.skipBlock();
            token = {DeferredBlock, token.begin, lexer.offset()};
        }
        list.add(token);
        if (defer == Defer::MethodBodies) members.noteLastToken(list);
    }
    return list.finish(lexer.offset());
}

std::vector<Token> listDeferredTokens(const SourceText& source, std::uint32_t offset) {
    Lexer lexer(source, offset);
    TokenList list(source);
    for (Token token = lexer.next(); token.kind != EndOfInput; token = lexer.next()) {
        list.add(token);
        if (list.depth() == 0) break;
    }
    return list.finish(lexer.offset());
}

} // namespace jhorn::frontend::syntax
