#pragma once

#include "frontend/syntax/located_error.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace jhorn::frontend::semantics {

/// Code that no compiler would accept.
struct Mistake : LocatedError {
    Mistake(const ir::SourceFile& file, ir::Position position, std::string text)
        : LocatedError(file, position, std::move(text)), origin(file.origin) {}

    ir::Origin origin;
};

/// Code that we cannot type, though a compiler might. It stops only the runs that reach it.
struct Undecided : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace jhorn::frontend::semantics
