#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

std::string_view nameOf(Type type);
/// As Java spells it.
std::string_view nameOf(Operator op);

std::string printOperation(const Program& program, const Function& function, const Operation& operation);
/// Its reachable blocks, with the source line beside each statement that starts one.
std::string printFunction(const Program& program, const Function& function);

} // namespace jhorn::ir
