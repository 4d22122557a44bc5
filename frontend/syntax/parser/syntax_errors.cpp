#include "frontend/syntax/parser/syntax_errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

namespace jhorn::frontend::syntax {
namespace {

using enum TokenKind;

/// What to tell the user that a rule wants, at a choice or in place of the given token.
struct Wish {
    std::string_view rule;
    std::optional<TokenKind> token;
    std::string_view words;
};

constexpr auto wishes = std::to_array<Wish>({
    {"compilationUnit", EndOfInput, "a class, interface, enum or record"},
    {"classDeclaration", {}, "'class', 'interface', 'enum' or 'record'"},
    {"classDeclaration", RightBrace, "an enum constant, a member or '}'"},
    {"classBody", RightBrace, "a field, a method, a class or '}'"},
    {"member", {}, "a field, a method or a class"},
    {"method", {}, "'{' or ';'"},
    {"moduleDirective", {}, "a module directive"},
    {"type", {}, "a type"},
    {"typeArgument", {}, "a type"},
    {"parameter", {}, "the parameter's name"},
    {"parameters", RightParen, "',' or ')'"},
    {"arguments", RightParen, "',' or ')'"},
    {"arrayInitializer", RightBrace, "',' or '}'"},
    {"block", RightBrace, "a statement or '}'"},
    {"blockStatement", {}, "a declaration"},
    {"statement", {}, "a statement"},
    {"forStatement", {}, "';' or ':'"},
    {"switchBlock", RightBrace, "'case', 'default' or '}'"},
    {"switchCase", {}, "the rest of the case"},
    {"suffix", {}, "a name"},
    {"creation", {}, "'(' or '['"},
});

std::string describe(TokenKind kind) {
    return isSpelledOut(kind) ? fmt::format("'{}'", spelling(kind)) : std::string(spelling(kind));
}

std::string describeWish(std::string_view rule, std::optional<TokenKind> expected) {
    const auto* const wish =
        std::ranges::find_if(wishes, [&](const Wish& wish) { return wish.rule == rule && wish.token == expected; });
    if (wish != wishes.end()) return std::string(wish->words);
    return expected ? describe(*expected) : "an expression";
}

/// The keyword that must come before one that cannot stand alone.
std::string_view missingPartner(TokenKind kind) {
    if (kind == Else) return "if";
    if (isOneOf(kind, Catch, Finally)) return "try";
    return isOneOf(kind, Case, Default) ? "switch" : "";
}

/// The innermost `{` without a partner, if any.
const Token* unclosedBrace(const std::vector<Token>& tokens) {
    const auto brace = std::find_if(tokens.rbegin(), tokens.rend(),
                                    [](const Token& token) { return token.kind == LeftBrace && token.partner == 0; });
    return brace == tokens.rend() ? nullptr : &*brace;
}

} // namespace

void failUnexpectedToken(const SourceText& source, const Lookahead& ahead, std::string_view rule,
                         std::optional<TokenKind> expected) {
    const Token& found = ahead.tokens()[ahead.index()];
    const std::uint32_t previousEnd = ahead.index() > 0 ? ahead.tokens()[ahead.index() - 1].end : 0;
    if (const Token* brace = found.kind == EndOfInput ? unclosedBrace(ahead.tokens()) : nullptr) {
        source.fail(previousEnd, fmt::format("the file ends before the '{{' of line {} is closed",
                                             source.position(brace->begin).line));
    }
    if (const std::string_view partner = missingPartner(found.kind); !partner.empty() && expected == RightBrace) {
        source.fail(found.begin, fmt::format("{} without '{}'", describe(found.kind), partner));
    }
    // What is missing from the end of a line is shown there, not on the line that happens to follow.
    const bool closes = expected && isOneOf(*expected, Semicolon, RightParen, RightBracket);
    const bool onLaterLine = source.position(found.begin).line > source.position(previousEnd).line;
    const std::string foundWords =
        found.kind == Identifier ? fmt::format("'{}'", source.textOf(found)) : describe(found.kind);
    source.fail((closes && onLaterLine) || found.kind == EndOfInput ? previousEnd : found.begin,
                fmt::format("expected {} but found {}", describeWish(rule, expected), foundWords));
}

} // namespace jhorn::frontend::syntax
