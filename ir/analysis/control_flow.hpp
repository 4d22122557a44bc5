#pragma once

#include "ir/program.hpp"

#include <span>

namespace jhorn::ir {

/// The order and predecessors of a function's reachable blocks.
class BlockOrder {
public:
    explicit BlockOrder(const Function& function);

    /// The reachable blocks in reverse postorder: each after all its predecessors, back edges aside.
    [[nodiscard]] const std::vector<BlockId>& order() const { return order_; }
    /// A block's place in `order`; `none` if it is unreachable.
    [[nodiscard]] std::uint32_t rank(BlockId block) const { return rank_[block]; }
    /// One entry for each edge from a reachable block.
    [[nodiscard]] std::span<const BlockId> predecessors(BlockId block) const {
        return {predecessors_.data() + firstPredecessor_[block], predecessors_.data() + firstPredecessor_[block + 1]};
    }

private:
    std::vector<BlockId> order_;
    std::vector<std::uint32_t> rank_;
    std::vector<BlockId> predecessors_; ///< Those of block 0, then those of block 1, and so on.
    std::vector<std::uint32_t> firstPredecessor_;
};

/// With dominators and loops as well. Java's control flow is reducible, and every pass keeps it so.
class ControlFlow : public BlockOrder {
public:
    explicit ControlFlow(const Function& function);

    [[nodiscard]] BlockId immediateDominator(BlockId block) const { return dominator_[block]; }
    /// A block dominates itself.
    [[nodiscard]] bool dominates(BlockId above, BlockId below) const {
        return preorder_[below] - preorder_[above] < subtreeSize_[above];
    }

    [[nodiscard]] bool isLoopHead(BlockId block) const { return loop_[block] == block; }
    /// The head of the innermost loop that holds the block, or `none`.
    [[nodiscard]] BlockId loopOf(BlockId block) const { return loop_[block]; }
    /// The head of the loop around this head's loop, or `none`.
    [[nodiscard]] BlockId outerLoop(BlockId head) const { return outerLoop_[head]; }
    [[nodiscard]] bool inLoop(BlockId block, BlockId head) const;

private:
    void findDominators();
    void findLoops();

    std::vector<BlockId> dominator_;
    /// A block's subtree of the dominator tree takes the preorder numbers from its own, `subtreeSize_` many.
    std::vector<std::uint32_t> preorder_;
    std::vector<std::uint32_t> subtreeSize_;
    std::vector<BlockId> loop_;
    std::vector<BlockId> outerLoop_;
};

} // namespace jhorn::ir
