#include "ir/analysis/control_flow.hpp"

#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::ir {

ControlFlow::ControlFlow(const Function& function)
    : rank_(function.blocks.size(), none), predecessors_(function.blocks.size()),
      dominator_(function.blocks.size(), none), preorder_(function.blocks.size()),
      subtreeSize_(function.blocks.size(), 1), loop_(function.blocks.size(), none),
      outerLoop_(function.blocks.size(), none) {
    findOrder(function);
    findDominators();
    findLoops();
}

bool ControlFlow::dominates(BlockId above, BlockId below) const {
    return preorder_[below] - preorder_[above] < subtreeSize_[above];
}

bool ControlFlow::inLoop(BlockId block, BlockId head) const {
    BlockId loop = loop_[block];
    while (loop != none && loop != head) loop = outerLoop_[loop];
    return loop == head;
}

void ControlFlow::findOrder(const Function& function) {
    std::vector<bool> entered(function.blocks.size());
    std::vector<std::pair<BlockId, bool>> stack{{0, false}};
    while (!stack.empty()) {
        const auto [block, leaving] = stack.back();
        stack.pop_back();
        if (leaving) order_.push_back(block);
        if (entered[block]) continue;
        entered[block] = true;
        stack.emplace_back(block, true);
        forEachSuccessor(function.blocks[block].terminator, [&](BlockId next) { stack.emplace_back(next, false); });
    }
    std::ranges::reverse(order_);
    for (std::uint32_t rank = 0; rank < order_.size(); ++rank) {
        const BlockId block = order_[rank];
        rank_[block] = rank;
        forEachSuccessor(function.blocks[block].terminator,
                         [&](BlockId next) { predecessors_[next].push_back(block); });
    }
}

/// Cooper, Harvey and Kennedy's algorithm. On a reducible graph one pass is enough.
void ControlFlow::findDominators() {
    // No block is climbed past twice for one join, which keeps a join of many arms linear.
    std::vector<BlockId> passedFor(rank_.size(), none);
    for (const BlockId block : order_) {
        BlockId common = none;
        for (BlockId other : predecessors_[block]) {
            if (rank_[other] >= rank_[block]) continue;
            if (common == none) common = other;
            while (other != common && passedFor[other] != block) {
                BlockId& later = rank_[other] > rank_[common] ? other : common;
                passedFor[later] = block;
                later = dominator_[later];
            }
        }
        dominator_[block] = common;
    }
    for (std::size_t rank = order_.size(); rank-- > 1;)
        subtreeSize_[dominator_[order_[rank]]] += subtreeSize_[order_[rank]];
    std::vector<std::uint32_t> nextFree(rank_.size(), 1);
    for (std::size_t rank = 1; rank < order_.size(); ++rank) {
        const BlockId block = order_[rank];
        preorder_[block] = nextFree[dominator_[block]];
        nextFree[dominator_[block]] += subtreeSize_[block];
        nextFree[block] = preorder_[block] + 1;
    }
}

/// Inner loops first: walks back from each back edge to its head, stepping over the loops already found.
void ControlFlow::findLoops() {
    for (std::size_t rank = order_.size(); rank-- > 0;) {
        const BlockId head = order_[rank];
        std::vector<BlockId> pending;
        for (const BlockId from : predecessors_[head])
            if (rank_[from] >= rank) pending.push_back(from);
        if (!pending.empty()) loop_[head] = head;
        while (!pending.empty()) {
            BlockId block = pending.back();
            pending.pop_back();
            if (!dominates(head, block)) throw InternalError("a loop has a second entry");
            if (loop_[block] == none) {
                loop_[block] = head;
            } else {
                for (block = loop_[block]; outerLoop_[block] != none;) block = outerLoop_[block];
                if (block == head) continue;
                outerLoop_[block] = head;
            }
            pending.insert(pending.end(), predecessors_[block].begin(), predecessors_[block].end());
        }
    }
}

} // namespace jhorn::ir
