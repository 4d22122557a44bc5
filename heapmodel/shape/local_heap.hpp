// A callee sees only the cells that its arguments reach; the rest, the frame, cannot change. Each pointer from the
// frame or from the caller's variables into the callee's part becomes a kept root, so that it can be found again.
#pragma once

#include "heapmodel/shape/symbolic_heap.hpp"

namespace jhorn::heapmodel::shape {

struct Frame {
    SymbolicHeap heap;
    /// By kept root: the value under which the frame knows it.
    std::vector<Value> cutpoints;
};

/// Leaves the callee's part, with these roots, in `heap`. Nothing if the frame points at a node without a name.
std::optional<Frame> splitOffFrame(SymbolicHeap& heap, std::map<RootId, Value> arguments);

/// The whole heap after the call. Returns the values of the callee's other roots, its results.
std::map<RootId, Value> joinFrame(SymbolicHeap& heap, Frame frame);

} // namespace jhorn::heapmodel::shape
