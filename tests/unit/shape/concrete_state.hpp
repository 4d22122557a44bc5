// The heap of a concrete run, in the terms of the shape analysis.
#pragma once

#include "heapmodel/shape/vocabulary.hpp"
#include "ir/interpreter/heap.hpp"

#include <map>

namespace jhorn::heapmodel::shape {

struct ConcreteState {
    const ir::Heap& heap;
    const Vocabulary& vocabulary;
    /// All followed objects, whether or not they can still be reached.
    std::vector<ir::Bits> objects;
    /// By object and ghost link.
    std::map<std::pair<ir::Bits, Link>, ir::Bits> ghosts;
    /// By probe: its value, or zero while any value will do.
    std::vector<ir::Bits> probes;

    [[nodiscard]] bool isFollowed(ir::Bits reference) const {
        return reference != 0 && vocabulary.follows(heap.classOf(reference));
    }

    /// With its ghost links, if it has any.
    [[nodiscard]] std::map<Link, ir::Bits> linksOf(ir::Bits object) const;
    /// Takes a snapshot, or else gives the answer that `jhorn.Shape` would.
    ir::Bits answer(const ir::Query& query, ir::Bits root, ir::Bits value);
    /// Written apart from measures.cpp, and by the definition rather than by parts.
    [[nodiscard]] std::vector<ir::Bits> measureOf(const std::vector<ir::Bits>& nodes) const;
};

} // namespace jhorn::heapmodel::shape
