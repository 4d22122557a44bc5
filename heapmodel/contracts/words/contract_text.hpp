#pragma once

#include "heapmodel/contracts/contract.hpp"
#include "heapmodel/contracts/findings.hpp"

namespace jhorn::heapmodel::contracts {

ContractText describe(const Contract& contract, ir::FunctionId function);

/// Why the contract is partial.
std::string describe(const ir::CodeBase& code, const Gap& gap);

} // namespace jhorn::heapmodel::contracts
