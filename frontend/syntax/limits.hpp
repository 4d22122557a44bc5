// The limits on input that docs/input.md states.
#pragma once

#include <cstddef>

namespace jhorn::frontend {

constexpr std::size_t maxFileMebibytes = 16;

/// The height of a syntax tree. Each operator or call of a chain, and each `else if`, is a level.
constexpr std::size_t maxNesting = 10'000;

/// As on the JVM.
constexpr std::size_t maxArrayDimensions = 255;

} // namespace jhorn::frontend
