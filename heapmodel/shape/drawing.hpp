#pragma once

#include "heapmodel/drawings.hpp"

namespace jhorn::heapmodel::shape {

/// The symbolic heaps at the heads of the user's loops, grouped by loop, in the order of the source.
std::vector<Drawing> drawAnalysis(const ir::Program& program);

} // namespace jhorn::heapmodel::shape
