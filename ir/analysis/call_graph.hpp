#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

/// Who calls whom, among the functions that the entry reaches.
struct CallGraph {
    explicit CallGraph(const Program& program);

    /// By function; one entry for each call.
    std::vector<std::vector<FunctionId>> callees;
    std::vector<std::vector<FunctionId>> callers;
    /// The strongly connected components, callees first.
    std::vector<std::vector<FunctionId>> components;
    /// By function: whether it can call itself, directly or not.
    std::vector<bool> recursive;
};

} // namespace jhorn::ir
