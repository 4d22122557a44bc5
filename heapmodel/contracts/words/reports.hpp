#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

namespace jhorn::heapmodel::contracts {

Report reportOf(const ir::CodeBase& code, ir::FunctionId function, const Suspect& fault);

} // namespace jhorn::heapmodel::contracts
