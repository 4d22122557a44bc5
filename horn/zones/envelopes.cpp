#include "horn/zones/envelopes.hpp"

#include "ir/ghost_names.hpp"

namespace jhorn::horn {
namespace {

/// For each key field: the columns with its bounds of that name, and those with single values.
std::vector<std::vector<std::size_t>> groupsOf(const Predicate& entry, std::string_view name,
                                               const Thresholds& thresholds) {
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t i = 0; i < entry.columns.size(); ++i) {
        if (entry.columns[i].name != name) continue;
        auto group = std::ranges::find_if(groups, [&](const std::vector<std::size_t>& known) {
            return thresholds.areAlike(entry.parameters[known.front()], entry.parameters[i]);
        });
        if (group == groups.end()) group = groups.insert(group, valuesLike(entry, i, entry.columns.size(), thresholds));
        group->push_back(i);
    }
    return groups;
}

} // namespace

std::vector<std::size_t> valuesLike(const Predicate& predicate, std::size_t like, std::size_t count,
                                    const Thresholds& thresholds) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < count; ++i)
        if (ir::isIntegral(predicate.columns[i].type) && !predicate.columns[i].name.ends_with(ir::probeName) &&
            thresholds.areAlike(predicate.parameters[i], predicate.parameters[like]))
            found.push_back(i);
    return found;
}

Term Envelopes::sampleOf(Term variable) const {
    const auto known = meanings_.find(variable);
    return known == meanings_.end() ? variable : known->second.second;
}

Term Envelopes::variableFor(const Extreme& extreme, Term& definition) {
    Terms& terms = system_.terms;
    const auto [entry, isNew] = variables_.try_emplace(extreme);
    if (isNew) meanings_.emplace(entry->second = terms.newInt(), extreme);
    const Linear result = Linear::of(entry->second);
    const Linear first = Linear::of(extreme.first);
    const Linear second = Linear::of(extreme.second);
    const Term isFirst = extreme.isGreater ? terms.less(second, first) : terms.less(first, second);
    definition =
        terms.all({definition, terms.choice(isFirst, terms.equal(result, first), terms.equal(result, second))});
    return entry->second;
}

Envelopes::Extended Envelopes::extend(PredicateId entry, const std::vector<Term>& arguments) {
    Extended extended{arguments};
    if (entry == ir::none) return extended;
    const Predicate& predicate = system_.predicates[entry];
    const std::vector<ir::Variable>& given = predicate.columns;
    if (system_.predicates[entry + 1].columns.size() == given.size()) return extended;
    for (const std::string_view name : {ir::leastKeyName, ir::greatestKeyName}) {
        for (const std::vector<std::size_t>& keys : groupsOf(predicate, name, thresholds_)) {
            Term extreme = arguments[keys.front()];
            for (const std::size_t key : std::span(keys).subspan(1))
                extreme = variableFor({name == ir::greatestKeyName, extreme, arguments[key]}, extended.definition);
            if (keys.size() > 1) extended.columns.push_back(extreme);
        }
    }
    return extended;
}

Term Envelopes::formulaOf(const Zone::Difference& difference) {
    Terms& terms = system_.terms;
    const auto [left, right, most] = difference;
    if (const auto known = meanings_.find(left); known != meanings_.end()) {
        const auto [isGreater, first, second] = known->second;
        const std::vector both{formulaOf({first, right, most}), formulaOf({second, right, most})};
        return isGreater ? terms.all(both) : terms.any(both);
    }
    if (const auto known = meanings_.find(right); known != meanings_.end()) {
        const auto [isGreater, first, second] = known->second;
        const std::vector both{formulaOf({left, first, most}), formulaOf({left, second, most})};
        return isGreater ? terms.any(both) : terms.all(both);
    }
    return terms.atMost(Zone::valueOf(left) - Zone::valueOf(right), most);
}

} // namespace jhorn::horn
