#pragma once

#include "ir/analysis/call_graph.hpp"

#include <functional>

namespace jhorn::ir {

/// Sorted ids of whatever is read or written: statics, or the sites of objects.
using EffectSet = std::vector<std::uint32_t>;

struct Effects {
    EffectSet reads;
    EffectSet writes;
};

/// By function: what it or anything it calls may read and write, on any path.
/// `collect` lists a function's own reads and writes, in any order.
std::vector<Effects> findEffects(const CallGraph& calls, const std::function<Effects(FunctionId)>& collect);

} // namespace jhorn::ir
