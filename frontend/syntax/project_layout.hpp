// The conventions of Maven and Gradle, by which a project's folder holds more Java than the project's own code.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace jhorn::frontend {

/// What Java files are for, from the most visible to the least.
enum class Purpose : std::uint8_t { Code, Tests, Data };

/// The module whose main code a folder lies beside, as its tests, resources and build output do.
std::optional<std::filesystem::path> moduleBeside(const std::filesystem::path& folder);

/// Judges by the names of the folders on a path from a module. The path must not go on into packages.
Purpose purposeOf(const std::filesystem::path& inModule);

/// Whether a folder beside the main code of a module is a module in its own right, and no fixture of a test.
bool isInnerModule(const std::filesystem::path& folder, const std::filesystem::path& module);

} // namespace jhorn::frontend
