#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

/// Throws InternalError unless the program is well formed: each variable defined once and before its uses, and
/// arguments that match their parameters in number and type.
void checkProgram(const Program& program);

} // namespace jhorn::ir
