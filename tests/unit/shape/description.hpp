// What it means for a symbolic heap to describe a concrete one.
#pragma once

#include "concrete_state.hpp"
#include "heapmodel/shape/symbolic_heap.hpp"

namespace jhorn::heapmodel::shape {

/// The true values of the variables that stand for a symbolic heap's numbers.
using Numbers = std::map<ir::VariableId, ir::Bits>;

/// Whether the objects can be shared out among the cells in a way whose numbers `accept` takes. The cells that only the
/// roots of callers lead to are not looked at.
bool describes(const SymbolicHeap& heap, const Patterns& patterns, const ConcreteState& state,
               const std::map<RootId, ir::Bits>& roots, const std::function<bool(const Numbers&)>& accept);

} // namespace jhorn::heapmodel::shape
