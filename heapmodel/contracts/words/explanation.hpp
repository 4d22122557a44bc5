#pragma once

#include "heapmodel/contracts/execution/method.hpp"

namespace jhorn::heapmodel::contracts {

/// Analyses the method again, and says what each call was missing and what passed through it, on the first path that
/// got past it.
std::vector<CallText> explainCalls(const Surroundings& surroundings, ir::FunctionId function);

} // namespace jhorn::heapmodel::contracts
