#pragma once

#include "ir/program.hpp"

#include <map>

namespace jhorn::heapmodel {

/// For each pull of an element, by its result: the integers and booleans that are still needed after it, and the
/// lengths with which the arrays that are still needed were made. Of many, the latest.
std::map<ir::VariableId, std::vector<ir::Operand>> findNumbersAtPulls(const ir::Function& function);

} // namespace jhorn::heapmodel
