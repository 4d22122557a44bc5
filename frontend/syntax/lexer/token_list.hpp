// Lists of tokens, with brackets paired and with the ambiguities settled that a token's neighbours decide:
//
//   `[` `]` and `@` `interface`     become one token each
//   `record`, `sealed`, `non-sealed` become keywords where they begin a declaration
//   FinalDot                        is a `.` that ends a name, as in `a.b.class` or `a.b.*`
//   FinalComma                      is a `,` that ends a list
//   DeferredBlock                   is a whole `{ ... }` that was left unread
//   DeferredMethod                  is a whole method or constructor, likewise
//
// A list ends with one `EndOfInput`.
#pragma once

#include "frontend/syntax/lexer/source_text.hpp"
#include "frontend/syntax/lexer/token.hpp"

#include <cstdint>
#include <vector>

namespace jhorn::frontend::syntax {

/// What to leave unread. `Members` are methods, constructors and initialiser blocks.
enum class Defer : std::uint8_t { Nothing, Members, ClassBodies };

std::vector<Token> listTokens(const SourceText& source, Defer defer);

/// The tokens of the `DeferredBlock` that begins at `offset`.
std::vector<Token> listBlockTokens(const SourceText& source, std::uint32_t offset);

/// The tokens of the `DeferredMethod` that begins at `offset`. Its body is still deferred.
std::vector<Token> listMethodTokens(const SourceText& source, std::uint32_t offset);

} // namespace jhorn::frontend::syntax
