// A snapshot copies each link into a ghost link, which patterns treat as one more back link. That is what lets a
// pointer-reversing traversal be followed: on its path, a node's old child is its parent in the reversed tree.
#pragma once

#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

/// Records all that the root reaches by any link. To record too much only makes "unchanged" harder to show.
void takeSnapshot(Path& path, Value root);

/// Whether each object of the cell certainly has the links that were recorded for it, if any were.
bool matchesSnapshot(const Path& path, const Cell& cell);

} // namespace jhorn::heapmodel::shape
