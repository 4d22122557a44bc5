#pragma once

#include <functional>

namespace jhorn::frontend {

/// Runs `work` on this thread, with a stack that holds recursion over the deepest tree the parser accepts.
/// Exceptions pass through. Syntax trees are destroyed recursively, so `work` should own its `Sources`.
void onLargeStack(const std::function<void()>& work);

} // namespace jhorn::frontend
