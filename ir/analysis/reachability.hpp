#pragma once

#include <cstdint>
#include <vector>

namespace jhorn::ir {

/// For each of `count` nodes: whether it is one of `pending`, or `next` leads to it from one.
template <class Next>
std::vector<bool> reachedFrom(std::vector<std::uint32_t> pending, std::size_t count, const Next& next) {
    std::vector<bool> reached(count);
    while (!pending.empty()) {
        const std::uint32_t node = pending.back();
        pending.pop_back();
        if (reached[node]) continue;
        reached[node] = true;
        const auto& following = next(node);
        pending.insert(pending.end(), following.begin(), following.end());
    }
    return reached;
}

inline std::vector<bool> reachedFrom(std::vector<std::uint32_t> roots,
                                     const std::vector<std::vector<std::uint32_t>>& edges) {
    return reachedFrom(std::move(roots), edges.size(), [&](std::uint32_t node) -> auto& { return edges[node]; });
}

} // namespace jhorn::ir
