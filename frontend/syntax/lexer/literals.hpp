#pragma once

#include "frontend/syntax/ast.hpp"
#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token.hpp"

namespace jhorn::frontend::syntax {

/// The value of a literal (JLS 3.10). Throws if it is malformed or out of range; `negated` says that it is the operand
/// of a minus, where the range of a decimal integer is larger by one.
ast::Literal readLiteral(const SourceText& source, const Token& token, bool negated);

} // namespace jhorn::frontend::syntax
