// The variants of one loop jump to each other in any order, which is not the nesting of loops that later stages need.
// So each variant of a loop's head becomes a function, and each jump to it a tail call. A variant takes all that it
// needs as parameters, so it can stand alone; its entry predicate is then just the loop's invariant for that heap.
#pragma once

#include "ir/program.hpp"

#include <map>
#include <set>

namespace jhorn::heapmodel::shape {

/// The blocks written for one function and one skeleton on entry.
struct Body {
    ir::Function code;
    std::set<ir::BlockId> loopHeads;
    /// For each block that has ended in a Return: the function that has this way out.
    std::map<ir::BlockId, ir::FunctionId> returnsFrom;
};

/// A body with just one of its ways out.
struct Outline {
    const Body* body;
    std::vector<ir::Type> results;
};

struct Extracted {
    /// Function `i` is outline `i`; those for loops follow.
    std::vector<ir::Function> functions;
    /// By the block at which they start.
    std::map<std::pair<const Body*, ir::BlockId>, std::vector<ir::FunctionId>> copies;
};

Extracted extractFunctions(const std::vector<Outline>& outlines);

} // namespace jhorn::heapmodel::shape
