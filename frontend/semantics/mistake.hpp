#pragma once

#include "ir/source.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace jhorn::frontend::semantics {

/// Code that no compiler would accept.
struct Mistake : ir::InputError {
    Mistake(const ir::SourceFile& file, ir::Position position, std::string text)
        : ir::InputError(file, position, text), cause(std::move(text)), origin(file.origin) {}

    std::string cause;
    ir::Origin origin;
};

/// Code that we cannot type, though a compiler might. It stops only the runs that reach it.
struct Undecided : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace jhorn::frontend::semantics
