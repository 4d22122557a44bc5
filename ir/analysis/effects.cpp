#include "ir/analysis/effects.hpp"

#include <algorithm>
#include <set>

namespace jhorn::ir {

namespace {

void unite(EffectSet& set, const EffectSet& more) {
    const auto middle = set.insert(set.end(), more.begin(), more.end());
    if (!std::is_sorted(middle, set.end())) std::sort(middle, set.end());
    std::inplace_merge(set.begin(), middle, set.end());
    set.erase(std::unique(set.begin(), set.end()), set.end());
}

} // namespace

bool updateEffects(std::vector<Effects>& effects, const std::vector<FunctionId>& component, const CallGraph& calls,
                   const EffectCollector& collect) {
    Effects all;
    const auto include = [&](const Effects& more) {
        unite(all.reads, more.reads);
        unite(all.writes, more.writes);
    };
    std::set<FunctionId> callees;
    for (const FunctionId member : component) {
        include(collect(member));
        callees.insert(calls.callees[member].begin(), calls.callees[member].end());
    }
    for (const FunctionId member : component) callees.erase(member);
    for (const FunctionId callee : callees) include(effects[callee]);
    if (all == effects[component.front()]) return false;
    for (const FunctionId member : component) effects[member] = all;
    return true;
}

std::vector<Effects> findEffects(const CallGraph& calls, const EffectCollector& collect) {
    std::vector<Effects> effects(calls.callees.size());
    for (const std::vector<FunctionId>& component : calls.components) updateEffects(effects, component, calls, collect);
    return effects;
}

} // namespace jhorn::ir
