#include "frontend/syntax/parser/lookahead.hpp"

#include <tuple>
#include <utility>

namespace jhorn::frontend::syntax {
namespace {

using enum TokenKind;

/// The operand of a cast to a reference type has no sign: `(a) - b` is a subtraction (JLS 15.16).
bool beginsUnsignedOperand(TokenKind kind) {
    return isPrimitive(kind) || isBetween(kind, Identifier, TextBlock) ||
           isOneOf(kind, True, False, Null, This, Super, New, Switch, LeftParen, Bang, Tilde, At);
}

int anglesClosedBy(TokenKind kind) {
    return kind == Greater ? 1 : kind == ShiftRight ? 2 : kind == UnsignedShiftRight ? 3 : 0;
}

} // namespace

Lookahead::Lookahead(const SourceText& source, std::vector<Token> tokens)
    : source_(source), tokens_(std::move(tokens)) {}

void Lookahead::advance() {
    if (std::exchange(hint_, noHint) == noHint && index_ + 1 < tokens_.size()) ++index_;
}

// Decisions

void Lookahead::packageDeclaration() {
    hintIf(kindAt(afterAnnotations(index_)) == Package, PackageAhead);
}

void Lookahead::moduleDeclaration() {
    const std::size_t start = afterAnnotations(index_);
    if (!isWord(start + (isWord(start, Open) ? 1 : 0), Module)) return;
    hint_ = ModuleAhead;
    for (std::size_t at = start; at < tokens_.size(); ++at) {
        const bool inName = isOneOf(kindAt(at + 1), Dot, Comma, Semicolon, LeftBrace) || kindAt(at - 1) == Dot;
        if (inName) continue;
        for (const TokenKind word : {Open, Module, Requires, Transitive, Exports, Opens, To, Uses, Provides, With}) {
            makeKeyword(at, word);
        }
    }
}

void Lookahead::elementValue() {
    hintIf(next() == At, AnnotationAhead);
    hintIf(next() == Identifier && kindAt(index_ + 1) == Assign, NameAhead);
}

void Lookahead::closingAngle() {
    if (anglesClosedBy(next()) < 2) return;
    Token& token = tokens_[index_];
    token.kind = token.kind == ShiftRight ? Greater : ShiftRight;
    ++token.begin;
    hint_ = Greater;
}

void Lookahead::member() {
    const std::size_t name = afterType(index_);
    hintIf(isConstructorName() || (kindAt(name) == Identifier && kindAt(name + 1) == LeftParen), MethodAhead);
}

void Lookahead::constructorName() {
    hintIf(isConstructorName(), NameAhead);
}

void Lookahead::declaration() {
    const TokenKind first = next();
    if (first == Identifier) {
        hintIf(kindAt(afterType(index_)) == Identifier && !isWord(index_, Yield), DeclarationAhead);
    } else if (isPrimitive(first)) {
        hintIf(!isOneOf(kindAt(afterType(index_)), FinalDot, DoubleColon), DeclarationAhead);
    } else {
        hintIf(introducesClass(first) || isOneOf(first, Final, Abstract, Strictfp, At), DeclarationAhead);
    }
}

void Lookahead::statement() {
    hintIf(next() == Switch, SwitchAhead);
    hintIf(next() == Identifier && kindAt(index_ + 1) == Colon, NameAhead);
    if (isYield()) makeKeyword(index_, Yield);
}

void Lookahead::caseArrow() {
    std::size_t conditionals = 0;
    for (std::size_t at = index_; !isOneOf(kindAt(at), Semicolon, RightBrace, EndOfInput); at = afterGroup(at)) {
        const TokenKind kind = kindAt(at);
        const bool isWildcard = isOneOf(kindAt(at - 1), Less, Comma);
        if (kind == Question && !isWildcard) ++conditionals;
        if (kind == Colon && conditionals-- == 0) return;
        if (kind == Arrow) {
            tokens_[at].kind = CaseArrow;
            return;
        }
    }
}

void Lookahead::pattern() {
    const std::size_t end = afterType(index_);
    hintIf(isOneOf(next(), Final, At) || (end != index_ && isOneOf(kindAt(end), Identifier, LeftParen)), PatternAhead);
}

void Lookahead::operand() {
    if (!isOneOf(next(), Identifier, LeftParen)) return;
    if (kindAt(afterGroup(index_)) == Arrow) {
        hint_ = LambdaAhead;
    } else if (next() == LeftParen) {
        hintIf(isCast(), CastAhead);
    } else {
        hintIf(isTypeOperand(), TypeAhead);
    }
}

void Lookahead::untypedParameters() {
    hintIf(next() == LeftParen && kindAt(index_ + 1) == Identifier && isOneOf(kindAt(index_ + 2), Comma, RightParen),
           NameAhead);
}

// Tests

void Lookahead::hintIf(bool condition, TokenKind hint) {
    if (condition) hint_ = hint;
}

void Lookahead::makeKeyword(std::size_t at, TokenKind keyword) {
    if (isWord(at, keyword)) tokens_[at].kind = keyword;
}

TokenKind Lookahead::kindAt(std::size_t at) const {
    return at < tokens_.size() ? tokens_[at].kind : EndOfInput;
}

bool Lookahead::isWord(std::size_t at, TokenKind keyword) const {
    return kindAt(at) == Identifier && source_.textOf(tokens_[at]) == spelling(keyword);
}

bool Lookahead::isConstructorName() const {
    return next() == Identifier && isOneOf(kindAt(index_ + 1), LeftParen, LeftBrace, DeferredBlock);
}

/// Otherwise `yield` is a variable, as in `yield = 1;` and `yield++;`.
bool Lookahead::isYield() const {
    if (!isWord(index_, Yield)) return false;
    const TokenKind second = kindAt(index_ + 1);
    if (isOneOf(second, Increment, Decrement)) return kindAt(index_ + 2) != Semicolon;
    return beginsUnsignedOperand(second) || isOneOf(second, Plus, Minus);
}

bool Lookahead::isCast() {
    const std::size_t first = afterAnnotations(index_ + 1);
    std::size_t end = afterType(first);
    if (end == first) return false;
    if (isPrimitive(kindAt(first))) return kindAt(end) == RightParen;
    while (kindAt(end) == And) end = afterType(afterAnnotations(end + 1));
    return kindAt(end) == RightParen && beginsUnsignedOperand(kindAt(end + 1));
}

/// A type that does not read as an expression: `List<String>::size`, `String[].class`.
bool Lookahead::isTypeOperand() {
    const std::size_t nameEnd = afterName(index_);
    if (!isOneOf(kindAt(nameEnd), Less, Brackets, At, Dot)) return false;
    const std::size_t end = afterType(index_);
    return end != nameEnd && isOneOf(kindAt(end), DoubleColon, FinalDot);
}

// Skipping

/// A token, or a pair of parentheses or braces with all that they hold.
std::size_t Lookahead::afterGroup(std::size_t at) const {
    return (tokens_[at].partner != 0 ? tokens_[at].partner : at) + 1;
}

std::size_t Lookahead::afterName(std::size_t at) const {
    if (kindAt(at) != Identifier) return at;
    while (kindAt(at + 1) == Dot && kindAt(at + 2) == Identifier) at += 2;
    return at + 1;
}

std::size_t Lookahead::afterAnnotations(std::size_t at) const {
    while (kindAt(at) == At) {
        at = afterName(at + 1);
        if (kindAt(at) == LeftParen) at = afterGroup(at);
    }
    return at;
}

std::size_t Lookahead::afterTypeArguments(std::size_t at) {
    if (kindAt(at) != Less || (at > unclosedFrom_ && at < unclosedTo_)) return at;
    int open = 0;
    bool anyClosed = false;
    for (std::size_t end = at;; end = afterAnnotations(end + 1)) {
        const TokenKind kind = kindAt(end);
        if (const int closed = anglesClosedBy(kind); closed > 0) {
            anyClosed = true;
            open -= closed;
            if (open <= 0) return open == 0 ? end + 1 : at;
        } else if (kind == Less) {
            ++open;
        } else if (!isPrimitive(kind) && !isOneOf(kind, Identifier, Dot, Comma, Question, Extends, Super, Brackets)) {
            if (!anyClosed) std::tie(unclosedFrom_, unclosedTo_) = std::pair(at, end);
            return at;
        }
    }
}

std::size_t Lookahead::afterType(std::size_t at) {
    if (isPrimitive(kindAt(at))) {
        ++at;
    } else if (kindAt(at) == Identifier) {
        at = afterTypeArguments(at + 1);
        while (kindAt(at) == Dot && kindAt(afterAnnotations(at + 1)) == Identifier) {
            at = afterTypeArguments(afterAnnotations(at + 1) + 1);
        }
    } else {
        return at;
    }
    while (kindAt(afterAnnotations(at)) == Brackets) at = afterAnnotations(at) + 1;
    return at;
}

} // namespace jhorn::frontend::syntax
