#include "horn/forward/thresholds.hpp"

namespace jhorn::horn {

Thresholds::Thresholds(const System& system, bool withPowers) {
    std::vector<Term> facts;
    for (const Step& step : system.steps) {
        facts.push_back(step.fact);
        if (const auto* atom = std::get_if<Atom>(&step.detail)) system.joinArguments(*atom, alike_);
    }
    for (const Clause& clause : system.clauses) system.joinArguments(clause.head, alike_);
    std::vector<std::pair<Term, Integer>> constants;
    for (const Term part : system.terms.partsOf(std::move(facts))) {
        const auto& [summands, constant] = system.terms[part].linear;
        if (summands.size() == 1) constants.emplace_back(summands[0].variable, -constant / summands[0].coefficient);
        for (const Summand& summand : summands) alike_.join(summands[0].variable, summand.variable);
    }

    std::vector<Integer> shared{-1, 0, 1};
    for (int exponent = 1; withPowers && exponent < 31; ++exponent)
        shared.insert(shared.end(), {powerOfTwo(exponent), -powerOfTwo(exponent)});
    for (const Predicate& predicate : system.predicates)
        for (const Term parameter : predicate.parameters) byGroup_.try_emplace(alike_.groupOf(parameter), shared);
    for (const auto& [variable, constant] : constants)
        if (const auto group = byGroup_.find(alike_.groupOf(variable));
            group != byGroup_.end() && !isNearOverflow(constant))
            group->second.insert(group->second.end(), {constant - 1, constant, constant + 1});
    for (auto& [group, values] : byGroup_) {
        std::ranges::sort(values);
        values.erase(std::unique(values.begin(), values.end()), values.end());
    }
}

Integer nextStop(std::span<const Integer> stops, Integer bound) {
    const auto next = std::ranges::lower_bound(stops, bound);
    return next == stops.end() ? infinity : *next;
}

Integer previousStop(std::span<const Integer> stops, Integer bound) {
    const auto next = std::ranges::upper_bound(stops, bound);
    return next == stops.begin() ? -infinity : next[-1];
}

bool isNearOverflow(Integer value) {
    const Integer size = magnitude(value);
    return std::min(magnitude(size - powerOfTwo(31)), magnitude(size - powerOfTwo(63))) < powerOfTwo(16);
}

} // namespace jhorn::horn
