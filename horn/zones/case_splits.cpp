#include "horn/zones/case_splits.hpp"

#include "horn/zones/envelopes.hpp"
#include "ir/ghost_names.hpp"

#include <functional>

namespace jhorn::horn {

std::vector<Term> caseSplitsOf(System& system, PredicateId id, PredicateId entry, const Thresholds& thresholds) {
    Terms& terms = system.terms;
    const Predicate& predicate = system.predicates[id];
    const std::vector<ir::Variable>& columns = predicate.columns;
    std::vector<Term> splits;
    for (std::size_t i = 0; i < columns.size(); ++i)
        if (columns[i].type == ir::Type::Bool && !columns[i].name.ends_with(ir::sortedName))
            splits.push_back(predicate.parameters[i]);

    const std::size_t given = entry == ir::none ? columns.size() : system.predicates[entry].columns.size();
    const auto compare = [&](std::string_view name, const std::function<Term(Linear, Linear)>& relation) {
        for (std::size_t i = 0; i < given; ++i)
            if (columns[i].name.ends_with(name))
                for (const std::size_t value : valuesLike(predicate, i, given, thresholds))
                    splits.push_back(
                        relation(Linear::of(predicate.parameters[value]), Linear::of(predicate.parameters[i])));
    };
    compare(ir::probeName, [&](const Linear& value, const Linear& probe) { return terms.equal(value, probe); });
    // What a method returns may depend on whether the key that it was given lies at one end of the tree.
    if (entry != ir::none && entry != id && system.predicates[entry + 1].columns.size() > given) {
        compare(ir::leastKeyName, [&](const Linear& value, const Linear& least) { return terms.atMost(value, least); });
        compare(ir::greatestKeyName,
                [&](const Linear& value, const Linear& most) { return terms.atMost(most, value); });
    }
    return splits;
}

} // namespace jhorn::horn
