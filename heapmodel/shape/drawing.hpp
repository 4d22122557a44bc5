#pragma once

#include "heapmodel/drawings.hpp"
#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

struct HeapAtLoop {
    const ir::Function* function;
    ir::Position position;
    const SymbolicHeap* heap;
};

/// Grouped by loop, in the order of the source. Leaves out the loops of the library.
std::vector<Drawing> drawHeaps(const Context& context, const std::vector<HeapAtLoop>& heaps);

/// Runs the analysis, as `specialiseByHeap` does, for its pictures.
std::vector<Drawing> drawAnalysis(const ir::Program& program);

} // namespace jhorn::heapmodel::shape
