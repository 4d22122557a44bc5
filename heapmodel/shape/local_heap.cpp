#include "heapmodel/shape/local_heap.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace jhorn::heapmodel::shape {

std::optional<Frame> splitOffFrame(SymbolicHeap& heap, std::map<RootId, Value> arguments) {
    Frame frame{std::exchange(heap, {.roots = std::move(arguments)})};
    for (const CellId id : frame.heap.reachableFrom(heap.rootValues())) heap.cells.insert(frame.heap.cells.extract(id));
    bool allNamed = true;
    frame.heap.forEachValue([&](const Value& value) {
        if (!value.isInHeap() || !heap.cells.contains(value.cell) || std::ranges::count(frame.cutpoints, value) > 0)
            return;
        heap.roots[firstKept + frame.cutpoints.size()] = value;
        frame.cutpoints.push_back(value);
        allNamed = allNamed && value.kind == Value::Kind::Cell;
    });
    return allNamed ? std::optional(std::move(frame)) : std::nullopt;
}

std::map<RootId, Value> joinFrame(SymbolicHeap& heap, Frame frame) {
    const CellId offset = frame.heap.cells.empty() ? 0 : frame.heap.cells.rbegin()->first + 1;
    heap.forEachValue([&](Value& value) {
        if (value.isInHeap()) value.cell += offset;
    });
    frame.heap.forEachValue([&](Value& value) {
        const auto cutpoint = std::ranges::find(frame.cutpoints, value);
        if (cutpoint != frame.cutpoints.end()) value = heap.roots.at(firstKept + (cutpoint - frame.cutpoints.begin()));
    });
    for (auto& [id, cell] : heap.cells) frame.heap.cells.emplace(id + offset, std::move(cell));
    frame.heap.lostChangedObject = frame.heap.lostChangedObject || heap.lostChangedObject;
    return std::exchange(heap, std::move(frame.heap)).roots;
}

} // namespace jhorn::heapmodel::shape
