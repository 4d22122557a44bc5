#pragma once

#include "frontend/syntax/ast.hpp"
#include "frontend/syntax/lexer/source_text.hpp"

namespace jhorn::frontend::syntax {

/// Throws `ir::InputError` at the first mistake. The methods of a library file are parsed on first use, so
/// `source` must outlive the result.
ast::CompilationUnit parseUnit(const SourceText& source);

} // namespace jhorn::frontend::syntax
