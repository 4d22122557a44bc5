// What the build fills in.
#pragma once

#include <string_view>

namespace jhorn::cli {

/// Such as `jhorn 1.2.3`.
extern const std::string_view nameAndVersion;
/// The text of support/org/sosy_lab/sv_benchmarks/Verifier.java.
extern const std::string_view verifierSource;
/// The text of support/jhorn/Shape.java.
extern const std::string_view shapeSource;

} // namespace jhorn::cli
