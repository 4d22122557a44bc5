// Output files, which are whole or absent.
#pragma once

#include "ir/source.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace jhorn::cli {

/// A mistake of the user's that has no place in a source file.
ir::InputError usageError(std::string_view cause);

std::optional<std::string> readFile(const std::filesystem::path& path);

/// Throws InputError if the file plainly cannot be written, or is Java source and so was surely named by mistake.
void requireWritable(const std::filesystem::path& path);

/// Replaces the file in one step. Throws InputError, and leaves it as it was, if that cannot be done.
void writeFile(const std::filesystem::path& path, std::string_view content);

} // namespace jhorn::cli
