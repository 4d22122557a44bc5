#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

/// Gives each call of a recursive dispatch function a copy of its own. An iterator that wraps another, or a stage of a
/// stream, calls the same interface method that it implements. Once each call sees only its own receivers, that is
/// rarely a recursion any more, and can be inlined.
void separateDispatch(Program& program);

} // namespace jhorn::ir
