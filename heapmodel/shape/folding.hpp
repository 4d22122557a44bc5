#pragma once

#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

/// Drops the cells that the values do not reach.
void dropUnreachable(Path& path, const std::vector<Value>& values);

/// Drops the cells that no root reaches and puts the rest in canonical order.
void collectGarbage(Path& path);

/// A tree that can only be empty is null again.
void removeEmptyTrees(SymbolicHeap& heap);

/// Folds what it can into summaries, except the nodes that the `pinned` roots point to, and writes null as an empty
/// tree. It loses no heap.
void fold(Path& path, const std::set<RootId>& pinned);

} // namespace jhorn::heapmodel::shape
