#include "ir/analysis/components.hpp"

#include <algorithm>

namespace jhorn::ir {

/// Tarjan's algorithm, with a stack of its own because paths can be long.
Components::Components(const std::vector<std::vector<std::uint32_t>>& successors,
                       const std::vector<std::uint32_t>& roots)
    : postorder(successors.size(), none) {
    std::vector<std::uint32_t> number(successors.size(), none);
    std::vector<std::uint32_t> low(successors.size());
    std::vector<bool> finished(successors.size());
    std::vector<std::uint32_t> open;
    std::vector<std::pair<std::uint32_t, std::size_t>> path;
    std::uint32_t entered = 0;
    std::uint32_t left = 0;

    const auto enter = [&](std::uint32_t node) {
        number[node] = low[node] = entered++;
        open.push_back(node);
        path.emplace_back(node, 0);
    };
    const auto leave = [&](std::uint32_t node) {
        path.pop_back();
        postorder[node] = left++;
        if (low[node] != number[node]) return;
        const auto first = std::find(open.rbegin(), open.rend(), node).base() - 1;
        for (const std::uint32_t member : members.emplace_back(first, open.end())) finished[member] = true;
        open.erase(first, open.end());
    };

    for (const std::uint32_t root : roots) {
        if (number[root] == none) enter(root);
        while (!path.empty()) {
            const auto [node, next] = path.back();
            if (next == successors[node].size()) {
                leave(node);
            } else if (const std::uint32_t successor = successors[node][next]; number[successor] == none) {
                enter(successor);
            } else {
                if (!finished[successor]) low[node] = std::min(low[node], low[successor]);
                ++path.back().second;
            }
        }
    }
}

} // namespace jhorn::ir
