#pragma once

#include "frontend/syntax/lexer/source_text.hpp"

#include <string>
#include <vector>

namespace jhorn::frontend::syntax {

/// What a file declares, found without parsing it.
struct Outline {
    std::string package;
    std::vector<std::string> classes; ///< The qualified names of the top-level classes.
    bool mentionsMain = false;
};

Outline outlineOf(const SourceText& source);

} // namespace jhorn::frontend::syntax
