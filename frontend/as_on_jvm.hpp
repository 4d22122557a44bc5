#pragma once

#include "frontend/frontend.hpp"

namespace jhorn::frontend {

/// The program that fails only where `java -ea` would show it: a failing `assert` throws an error, which counts if
/// nothing catches it. It draws the same inputs as the program that `compile` gives.
ir::Program compileAsOnJvm(Options options);

} // namespace jhorn::frontend
