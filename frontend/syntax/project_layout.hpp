// The conventions of Maven and Gradle, by which a project's folder holds more Java than the project's own code.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace jhorn::frontend {

/// Whether a folder holds a project's tests, resources or build output, next to a `src/main/java`.
bool isBesideMainCode(const std::filesystem::path& folder);

/// The source trees of tests and of generated code in such a folder, as prefixes for paths.
std::vector<std::string> sourceTreesIn(const std::filesystem::path& folder);

/// Whether such a tree holds tests, which the main code does not see.
bool holdsTests(const std::filesystem::path& tree);

} // namespace jhorn::frontend
