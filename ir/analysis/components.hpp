#pragma once

#include "ir/values.hpp"

#include <vector>

namespace jhorn::ir {

/// The strongly connected components of the part of a graph that some roots reach.
struct Components {
    Components(const std::vector<std::vector<std::uint32_t>>& successors, const std::vector<std::uint32_t>& roots);

    /// Each comes after those that it reaches.
    std::vector<std::vector<std::uint32_t>> members;
    /// By node: its place in the postorder of the search. Only an edge that closes a cycle does not lead to a lower
    /// one.
    std::vector<std::uint32_t> postorder;
};

} // namespace jhorn::ir
