#pragma once

#include "heapmodel/contracts/execution/method.hpp"

namespace jhorn::heapmodel::contracts {

/// Analyses the methods of `surroundings.cycle`, which call each other, and gives their results in that order.
std::vector<Analysed> analyseCycle(const Surroundings& surroundings);

} // namespace jhorn::heapmodel::contracts
