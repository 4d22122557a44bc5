// Lets a walk back from a block leap over all the blocks that have nothing to do with its location.
//
// Take a dominator of the block such that no loop starts after it, in reverse postorder, up to the block. Every path
// from the one to the other then stays between them in that order. If no block there pulls or pushes the layout, calls
// a function that writes, or defines a key, the location holds the same at the start of both.
#pragma once

#include "heapmodel/rewrite/rewriting.hpp"

namespace jhorn::heapmodel {

/// Valid until a push moves.
class Shortcuts {
public:
    explicit Shortcuts(const Rewriting& rewriting);

    /// The highest such dominator, which may be the block itself.
    [[nodiscard]] ir::BlockId from(ir::BlockId block, const Location& location) const;

private:
    const Rewriting& rewriting_;
    /// By block: the least rank that neither a loop nor a call keeps it from leaping to.
    std::vector<std::uint32_t> barrier_;
    /// By block: a dominator some way up, chosen so that any other is a logarithmic number of leaps and steps away.
    std::vector<ir::BlockId> leap_;
    /// The layout, and the rank of the block, of each pull and push; sorted.
    std::vector<std::pair<ir::LayoutId, std::uint32_t>> transfers_;
};

} // namespace jhorn::heapmodel
