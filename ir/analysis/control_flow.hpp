#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

/// The order, dominators and loops of a function's reachable blocks. Java's control flow is reducible, and every pass
/// keeps it so.
class ControlFlow {
public:
    explicit ControlFlow(const Function& function);

    /// The reachable blocks in reverse postorder: each after all its predecessors, back edges aside.
    [[nodiscard]] const std::vector<BlockId>& order() const { return order_; }
    /// A block's place in `order`; `none` if it is unreachable.
    [[nodiscard]] std::uint32_t rank(BlockId block) const { return rank_[block]; }
    /// One entry for each edge from a reachable block.
    [[nodiscard]] const std::vector<BlockId>& predecessors(BlockId block) const { return predecessors_[block]; }

    [[nodiscard]] BlockId immediateDominator(BlockId block) const { return dominator_[block]; }
    /// A block dominates itself.
    [[nodiscard]] bool dominates(BlockId above, BlockId below) const;

    [[nodiscard]] bool isLoopHead(BlockId block) const { return loop_[block] == block; }
    /// The head of the innermost loop that holds the block, or `none`.
    [[nodiscard]] BlockId loopOf(BlockId block) const { return loop_[block]; }
    /// The head of the loop around this head's loop, or `none`.
    [[nodiscard]] BlockId outerLoop(BlockId head) const { return outerLoop_[head]; }
    [[nodiscard]] bool inLoop(BlockId block, BlockId head) const;

private:
    void findOrder(const Function& function);
    void findDominators();
    void findLoops();

    std::vector<BlockId> order_;
    std::vector<std::uint32_t> rank_;
    std::vector<std::vector<BlockId>> predecessors_;
    std::vector<BlockId> dominator_;
    /// A block's subtree of the dominator tree takes the preorder numbers from its own, `subtreeSize_` many.
    std::vector<std::uint32_t> preorder_;
    std::vector<std::uint32_t> subtreeSize_;
    std::vector<BlockId> loop_;
    std::vector<BlockId> outerLoop_;
};

} // namespace jhorn::ir
