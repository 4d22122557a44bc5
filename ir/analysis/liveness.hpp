#pragma once

#include "ir/analysis/control_flow.hpp"

namespace jhorn::ir {

/// By block, sorted: the variables defined before it that it, or a block after it, may read.
/// A block's own parameters are not among them. If `only` is not empty, it says by variable which to follow.
std::vector<std::vector<VariableId>> liveOnEntry(const Function& function, const BlockOrder& flow,
                                                 const std::vector<bool>& only = {});

} // namespace jhorn::ir
