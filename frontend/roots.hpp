// The variables through which the user's methods see the heap when they begin and return.
#pragma once

#include "ir/program.hpp"

#include <string>
#include <vector>

namespace jhorn::frontend {

/// A variable whose type is one of the user's classes. Its marks are stores into two statics that nothing reads.
struct Root {
    /// A parameter stands for the argument, whatever is assigned to it later.
    enum class Kind : std::uint8_t { Parameter, Static, Result, Local };

    std::string name;
    Kind kind;
    ir::FunctionId function;
    /// Gets the value when the method begins; `none` if it has none then.
    ir::StaticId onEntry;
    /// Gets the value at each return where it is in scope.
    ir::StaticId onExit;
};

struct Roots {
    std::vector<Root> all;
    // What a program needs to ask about them. Nothing need call the functions of `jhorn.Shape` yet.
    ir::FunctionId isTree = ir::none;
    ir::FunctionId isSorted = ir::none;
    ir::ClassId stringArray = ir::none;
};

} // namespace jhorn::frontend
