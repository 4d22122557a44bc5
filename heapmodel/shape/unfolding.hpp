// Taking nodes out of summaries. Each function splits a path into cases that together cover all its heaps, and assumes
// in each what the case means for the numbers. A cell keeps its number, so a value still names the same object.
#pragma once

#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

/// Decides whether the root of the summary at `value`, if that is one, is null, foreign or a node.
Paths settle(Path path, Value value);

/// Makes the object at `value` an explicit node, in the cases where it is one.
Paths unfold(Path path, Value value);

/// Gives the last node of a context a cell of its own, and every link to it that name.
Paths separateLast(Path path, CellId context);

} // namespace jhorn::heapmodel::shape
