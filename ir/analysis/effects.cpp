#include "ir/analysis/effects.hpp"

#include <algorithm>

namespace jhorn::ir {

std::vector<Effects> findEffects(const CallGraph& calls, const std::function<Effects(FunctionId)>& collect) {
    std::vector<Effects> effects(calls.callees.size());
    for (const std::vector<FunctionId>& component : calls.components) {
        Effects all;
        const auto append = [&](const Effects& more) {
            all.reads.insert(all.reads.end(), more.reads.begin(), more.reads.end());
            all.writes.insert(all.writes.end(), more.writes.begin(), more.writes.end());
        };
        for (const FunctionId member : component) {
            append(collect(member));
            for (const FunctionId callee : calls.callees[member]) append(effects[callee]);
        }
        for (EffectSet* set : {&all.reads, &all.writes}) {
            std::ranges::sort(*set);
            set->erase(std::unique(set->begin(), set->end()), set->end());
        }
        for (const FunctionId member : component) effects[member] = all;
    }
    return effects;
}

} // namespace jhorn::ir
