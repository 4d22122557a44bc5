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

    void add(const Token& token) {
        tokens_.push_back(token);
        if (tokens_.size() > 1) reviseLastTokens();
        pairBrackets();
    }

    /// Replaces the tokens from index `first` on, of which the one at index `name` is the method's name.
    void deferMethod(std::size_t first, std::size_t name) {
        tokens_[first] = {DeferredMethod, tokens_[first].begin, tokens_.back().end, tokens_[name].begin};
        tokens_.resize(first + 1);
    }

    std::vector<Token> finish(std::uint32_t offset) {
        tokens_.push_back({EndOfInput, offset, offset});
        return std::move(tokens_);
    }

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }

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

/// Follows the members of classes just closely enough to find their methods and initialiser blocks.
/// Classes inside expressions are not followed, so they are read in full.
class MemberTracker {
public:
    explicit MemberTracker(TokenList& list) : list_(list) {}

    [[nodiscard]] bool bodyComesNext() const {
        return classDepth_ > 0 && list_.depth() == classDepth_ && part_ == Part::Header;
    }

    void noteLastToken() {
        if (list_.depth() == classDepth_) {
            noteWithinMember();
        } else if (list_.depth() < classDepth_) {
            --classDepth_;
            beginMember(Part::Header);
        } else if (list_.depth() == classDepth_ + 1) {
            noteOpening();
        }
    }

private:
    enum class Part : std::uint8_t { Header, ClassHeader, EnumHeader, Expressions };

    void beginMember(Part part) {
        part_ = part;
        first_ = list_.size();
        methodName_ = 0;
    }

    void noteWithinMember() {
        const TokenKind kind = list_.kindBack(0);
        if (isOneOf(kind, Semicolon, DeferredBlock)) {
            if (methodName_ != 0 && part_ == Part::Header) list_.deferMethod(first_, methodName_);
            beginMember(Part::Header);
        } else if (part_ != Part::Header) {
            return;
        } else if (kind == Assign || (kind == Default && methodName_ != 0)) {
            part_ = Part::Expressions;
        } else if (kind == Enum) {
            part_ = Part::EnumHeader;
        } else if (introducesClass(kind) || list_.kindBack(2) == Record) {
            part_ = Part::ClassHeader;
        }
    }

    void noteOpening() {
        const TokenKind kind = list_.kindBack(0);
        if (kind == LeftBrace && (part_ == Part::ClassHeader || part_ == Part::EnumHeader)) {
            ++classDepth_;
            beginMember(part_ == Part::EnumHeader ? Part::Expressions : Part::Header);
        } else if (kind == LeftParen && part_ == Part::Header && list_.kindBack(1) == Identifier) {
            // `record` becomes a keyword only now, two tokens later.
            if (list_.kindBack(2) == Record) part_ = Part::ClassHeader;
            if (!isOneOf(list_.kindBack(2), At, Dot)) methodName_ = list_.size() - 2;
        }
    }

    TokenList& list_;
    std::size_t classDepth_ = 0;
    Part part_ = Part::Header;
    /// Indices of tokens of the current member.
    std::size_t first_ = 0;
    std::size_t methodName_ = 0; ///< 0 until one is seen.
};

Token deferBlock(Lexer& lexer, const Token& brace) {
    lexer.skipBlock();
    return {DeferredBlock, brace.begin, lexer.offset()};
}

} // namespace

std::vector<Token> listTokens(const SourceText& source, Defer defer) {
    Lexer lexer(source, 0);
    TokenList list(source);
    MemberTracker members(list);
    for (Token token = lexer.next(); token.kind != EndOfInput; token = lexer.next()) {
        const bool defers = token.kind == LeftBrace && (defer == Defer::ClassBodies || members.bodyComesNext());
        list.add(defers ? deferBlock(lexer, token) : token);
        if (defer == Defer::Members) members.noteLastToken();
    }
    return list.finish(lexer.offset());
}

std::vector<Token> listBlockTokens(const SourceText& source, std::uint32_t offset) {
    Lexer lexer(source, offset);
    TokenList list(source);
    do {
        list.add(lexer.next());
    } while (list.depth() > 0 && list.kindBack(0) != EndOfInput);
    return list.finish(lexer.offset());
}

std::vector<Token> listMethodTokens(const SourceText& source, std::uint32_t offset) {
    Lexer lexer(source, offset);
    TokenList list(source);
    do {
        const Token token = lexer.next();
        list.add(token.kind == LeftBrace && list.depth() == 0 ? deferBlock(lexer, token) : token);
    } while (!isOneOf(list.kindBack(0), Semicolon, DeferredBlock, EndOfInput));
    return list.finish(lexer.offset());
}

} // namespace jhorn::frontend::syntax
