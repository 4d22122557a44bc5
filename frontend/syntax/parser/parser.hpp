#pragma once

#include "frontend/syntax/ast.hpp"
#include "frontend/syntax/lexer/source_text.hpp"

#include <cstdint>

namespace jhorn::frontend::syntax {

/// Throws `ir::InputError` at the first mistake. The method bodies of a library file are parsed on first use, so
/// `source` must outlive the result.
ast::CompilationUnit parseUnit(const SourceText& source);

/// Parses the block that `parseUnit` left unread at `offset`.
ast::Block parseDeferredBlock(const SourceText& source, std::uint32_t offset);

} // namespace jhorn::frontend::syntax
