#pragma once

#include "ir/source.hpp"

#include <string>
#include <utility>

namespace jhorn::frontend {

/// A mistake in one file, which keeps the parts of its message for those who list it and go on.
struct LocatedError : ir::InputError {
    /// The message quotes the line.
    LocatedError(const ir::SourceFile& file, ir::Position position, std::string text)
        : ir::InputError(file, position, text), path(file.path), position(position), cause(std::move(text)) {}

    /// Line 0 stands for the whole file.
    LocatedError(std::string file, ir::Position position, std::string text)
        : ir::InputError(placeOf(file, position) + ": error: " + text), path(std::move(file)), position(position),
          cause(std::move(text)) {}

    std::string path;
    ir::Position position;
    std::string cause;

private:
    static std::string placeOf(const std::string& file, ir::Position position) {
        if (position.line == 0) return file;
        return file + ':' + std::to_string(position.line) + ':' + std::to_string(position.column);
    }
};

} // namespace jhorn::frontend
