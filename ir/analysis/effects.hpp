#pragma once

#include "ir/analysis/call_graph.hpp"

#include <functional>

namespace jhorn::ir {

/// Sorted ids of whatever is read or written: statics, or the sites of objects.
using EffectSet = std::vector<std::uint32_t>;

struct Effects {
    EffectSet reads;
    EffectSet writes;

    bool operator==(const Effects&) const = default;
};

/// Lists a function's own reads and writes, in any order.
using EffectCollector = std::function<Effects(FunctionId)>;

/// By function: what it or anything it calls may read and write, on any path.
std::vector<Effects> findEffects(const CallGraph& calls, const EffectCollector& collect);

/// Works out anew the effects of one component, from those of the components that it calls. Says whether they changed.
bool updateEffects(std::vector<Effects>& effects, const std::vector<FunctionId>& component, const CallGraph& calls,
                   const EffectCollector& collect);

} // namespace jhorn::ir
