// Output files, which are whole or absent.
#pragma once

#include "ir/source.hpp"

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>

namespace jhorn::cli {

/// A mistake of the user's that has no place in a source file.
ir::InputError usageError(std::string_view cause);

std::optional<std::string> readFile(const std::filesystem::path& path);

/// Throws InputError if a file plainly cannot be written, or was surely named by mistake: it is Java source, or is
/// named twice. Empty names are passed over.
void requireWritable(std::initializer_list<std::filesystem::path> paths);

/// Likewise, for a folder that may have to be made.
void requireWritableFolder(const std::filesystem::path& folder);

/// Replaces the file in one step. Throws InputError, and leaves it as it was, if that cannot be done.
void writeFile(const std::filesystem::path& path, std::string_view content);

} // namespace jhorn::cli
