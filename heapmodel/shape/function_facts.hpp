#pragma once

#include "heapmodel/shape/symbolic_heap.hpp"
#include "ir/analysis/control_flow.hpp"

namespace jhorn::heapmodel::shape {

/// What tells the analysis, in one function, what it can forget.
struct FunctionFacts {
    FunctionFacts(const ir::Function& function, const Vocabulary& vocabulary);

    ir::ControlFlow flow;
    std::vector<std::vector<ir::VariableId>> live; ///< By block, on entry.
    /// By block: the references, its parameters among them, whose nodes are not to be folded.
    std::vector<std::set<RootId>> pinned;
};

/// The stores at the start of a block that come before anything could read what they overwrite.
std::vector<const ir::StoreField*> leadingStores(const ir::Block& block);

} // namespace jhorn::heapmodel::shape
