#pragma once

#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token.hpp"
#include "frontend/syntax/parser/lookahead.hpp"

#include <optional>
#include <string_view>

namespace jhorn::frontend::syntax {

/// Throws the error for a next token that does not fit the grammar's `rule`. `expected` is the token that the rule
/// wants, unless it stands at a choice.
[[noreturn]] void failUnexpectedToken(const SourceText& source, const Lookahead& ahead, std::string_view rule,
                                      std::optional<TokenKind> expected);

} // namespace jhorn::frontend::syntax
