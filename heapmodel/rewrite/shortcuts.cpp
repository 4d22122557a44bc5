#include "heapmodel/rewrite/shortcuts.hpp"

#include <algorithm>
#include <iterator>

namespace jhorn::heapmodel {

using namespace ir;

namespace {

/// Myers's jump pointers: two leaps of equal length in a row are joined into one.
std::vector<BlockId> findLeaps(const ControlFlow& flow, std::size_t blocks) {
    std::vector<BlockId> leap(blocks);
    std::vector<std::uint32_t> depth(blocks);
    for (const BlockId block : std::span(flow.order()).subspan(1)) {
        const BlockId above = flow.immediateDominator(block);
        depth[block] = depth[above] + 1;
        const bool equal = depth[above] - depth[leap[above]] == depth[leap[above]] - depth[leap[leap[above]]];
        leap[block] = equal ? leap[leap[above]] : above;
    }
    return leap;
}

} // namespace

Shortcuts::Shortcuts(const Rewriting& rewriting)
    : rewriting_(rewriting), barrier_(rewriting.function.blocks.size()),
      leap_(findLeaps(rewriting.flow, barrier_.size())) {
    std::uint32_t barrier = 0;
    for (const BlockId id : rewriting.flow.order()) {
        const Block& block = rewriting.function.blocks[id];
        const std::uint32_t rank = rewriting.flow.rank(id);
        if (rewriting.flow.isLoopHead(id)) barrier = rank;
        barrier_[id] = barrier;
        if (const auto* call = std::get_if<Call>(&block.terminator); call != nullptr && rewriting.mayWrite(*call))
            barrier = rank + 1;
        for (const Statement& statement : block.statements)
            if (const LayoutId layout = layoutOf(statement); layout != none) transfers_.emplace_back(layout, rank);
    }
    std::ranges::sort(transfers_);
}

BlockId Shortcuts::from(BlockId block, const Location& location) const {
    const ControlFlow& flow = rewriting_.flow;
    std::uint32_t least = barrier_[block];
    const auto next = std::ranges::lower_bound(transfers_, std::pair(location.layout, flow.rank(block)));
    if (next != transfers_.begin() && std::prev(next)->first == location.layout)
        least = std::max(least, std::prev(next)->second + 1);
    for (const Operand& key : {location.object, location.index.value_or(null)})
        if (!key.isConstant()) least = std::max(least, flow.rank(rewriting_.definingBlock(key.variable)) + 1);

    while (block != 0 && flow.rank(flow.immediateDominator(block)) >= least)
        block = flow.rank(leap_[block]) >= least ? leap_[block] : flow.immediateDominator(block);
    return block;
}

} // namespace jhorn::heapmodel
