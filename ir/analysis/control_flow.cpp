#include "ir/analysis/control_flow.hpp"

#include "ir/traversal.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace jhorn::ir {

BlockOrder::BlockOrder(const Function& function)
    : rank_(function.blocks.size(), none), firstPredecessor_(function.blocks.size() + 1) {
    // Blocks are large, so each is read once, and its successors kept.
    struct Successors {
        std::array<BlockId, 2> blocks;
        std::uint8_t count = 0;
        std::uint8_t unvisited = 0;
    };
    std::vector<Successors> successors(function.blocks.size());
    std::vector<BlockId> path;
    const auto enter = [&](BlockId block) {
        Successors& next = successors[block];
        forEachSuccessor(function.blocks[block].terminator, [&](BlockId id) {
            next.blocks[next.count++] = id;
            ++firstPredecessor_[id];
        });
        next.unvisited = next.count;
        rank_[block] = 0;
        path.push_back(block);
    };
    order_.reserve(function.blocks.size());
    path.reserve(function.blocks.size());
    for (enter(0); !path.empty();) {
        Successors& next = successors[path.back()];
        if (next.unvisited == 0) {
            order_.push_back(path.back());
            path.pop_back();
        } else if (const BlockId block = next.blocks[--next.unvisited]; rank_[block] == none) {
            enter(block);
        }
    }
    std::ranges::reverse(order_);

    // Each count becomes the end of its list, and then its start as the list is filled from the back.
    std::partial_sum(firstPredecessor_.begin(), firstPredecessor_.end(), firstPredecessor_.begin());
    predecessors_.resize(firstPredecessor_.back());
    for (std::size_t rank = order_.size(); rank-- > 0;) {
        const BlockId block = order_[rank];
        rank_[block] = rank;
        for (std::size_t i = 0; i < successors[block].count; ++i)
            predecessors_[--firstPredecessor_[successors[block].blocks[i]]] = block;
    }
}

ControlFlow::ControlFlow(const Function& function)
    : BlockOrder(function), dominator_(function.blocks.size(), none), preorder_(function.blocks.size()),
      subtreeSize_(function.blocks.size(), 1), loop_(function.blocks.size(), none),
      outerLoop_(function.blocks.size(), none) {
    findDominators();
    findLoops();
}

bool ControlFlow::inLoop(BlockId block, BlockId head) const {
    BlockId loop = loop_[block];
    while (loop != none && loop != head) loop = outerLoop_[loop];
    return loop == head;
}

/// Cooper, Harvey and Kennedy's algorithm. On a reducible graph one pass is enough.
void ControlFlow::findDominators() {
    // No block is climbed past twice for one join, which keeps a join of many arms linear.
    std::vector<BlockId> passedFor(dominator_.size(), none);
    for (const BlockId block : order()) {
        BlockId common = none;
        for (BlockId other : predecessors(block)) {
            if (rank(other) >= rank(block)) continue;
            if (common == none) common = other;
            while (other != common && passedFor[other] != block) {
                BlockId& later = rank(other) > rank(common) ? other : common;
                passedFor[later] = block;
                later = dominator_[later];
            }
        }
        dominator_[block] = common;
    }
    for (std::size_t place = order().size(); place-- > 1;)
        subtreeSize_[dominator_[order()[place]]] += subtreeSize_[order()[place]];
    std::vector<std::uint32_t> nextFree(dominator_.size(), 1);
    for (std::size_t place = 1; place < order().size(); ++place) {
        const BlockId block = order()[place];
        preorder_[block] = nextFree[dominator_[block]];
        nextFree[dominator_[block]] += subtreeSize_[block];
        nextFree[block] = preorder_[block] + 1;
    }
}

/// Inner loops first: walks back from each back edge to its head, stepping over the loops already found.
void ControlFlow::findLoops() {
    for (std::size_t place = order().size(); place-- > 0;) {
        const BlockId head = order()[place];
        std::vector<BlockId> pending;
        for (const BlockId from : predecessors(head))
            if (rank(from) >= place) pending.push_back(from);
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
            pending.insert(pending.end(), predecessors(block).begin(), predecessors(block).end());
        }
    }
}

} // namespace jhorn::ir
