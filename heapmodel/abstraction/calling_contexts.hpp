// Calling contexts for the methods that are too large or too recursive to inline.
#pragma once

#include "ir/program.hpp"

namespace jhorn::heapmodel {

/// By function: whether several calls from outside its own recursion lead to it.
std::vector<bool> findSharedFunctions(const ir::Program& program);

/// Gives each such call its own copy of the functions that use the heap, as far as a budget goes. Keeps the runs.
void separateCallers(ir::Program& program);

} // namespace jhorn::heapmodel
