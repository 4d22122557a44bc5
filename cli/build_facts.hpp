// What the build fills in.
#pragma once

#include <string_view>

namespace jhorn::cli {

/// Such as `1.2.3`.
extern const std::string_view version;
extern const std::string_view z3Version;
/// The text of support/org/sosy_lab/sv_benchmarks/Verifier.java.
extern const std::string_view verifierSource;
/// The text of support/jhorn/Shape.java.
extern const std::string_view shapeSource;
/// The texts of cli/page/page.css and page.js.
extern const std::string_view pageStyle;
extern const std::string_view pageScript;

} // namespace jhorn::cli
