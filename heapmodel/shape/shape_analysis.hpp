#pragma once

#include "ir/analysis/points_to.hpp"

namespace jhorn::heapmodel::shape {

/// Whether an object of one of the user's classes can lead, through fields, to another of that class.
bool hasLinkedClasses(const ir::Program& program, const ir::PointsTo& pointsTo);

/// Over-approximates a program without statics by one that has a copy of each block for each symbolic heap that can
/// reach it. There, the linked objects have become the numbers of those heaps, and queries their answers. Where the
/// analysis gives up, the copy is Unsupported.
void specialiseByHeap(ir::Program& program);

} // namespace jhorn::heapmodel::shape
