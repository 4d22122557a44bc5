#pragma once

#include <span>
#include <string_view>

namespace jhorn::frontend {

/// Holds the summaries of some models, under the same paths. No package can have its name.
inline constexpr std::string_view summaryFolder = "for-proofs/";

/// A file under frontend/jdk, which the build copies into the program.
struct EmbeddedModel {
    std::string_view path; ///< Such as "java/lang/String.java".
    std::string_view text;
};

/// Sorted by path.
std::span<const EmbeddedModel> embeddedModels();

} // namespace jhorn::frontend
