#include "horn/forward/thresholds.hpp"

namespace jhorn::horn {

Thresholds::Thresholds(const System& system, bool withPowers) {
    const auto unite = [this](Term a, Term b) {
        const Term first = leader(a);
        leaderOf_[leader(b)] = first;
    };
    const auto uniteArguments = [&](const Atom& atom) {
        for (std::size_t i = 0; i < atom.arguments.size(); ++i)
            unite(system.predicates[atom.predicate].parameters[i], atom.arguments[i]);
    };
    std::vector<Term> facts;
    for (const Step& step : system.steps) {
        facts.push_back(step.fact);
        if (const auto* atom = std::get_if<Atom>(&step.detail)) uniteArguments(*atom);
    }
    for (const Clause& clause : system.clauses) uniteArguments(clause.head);
    std::vector<std::pair<Term, Integer>> constants;
    for (const Term part : system.terms.partsOf(std::move(facts))) {
        const auto& [summands, constant] = system.terms[part].linear;
        if (summands.size() == 1) constants.emplace_back(summands[0].variable, -constant / summands[0].coefficient);
        for (const Summand& summand : summands) unite(summands[0].variable, summand.variable);
    }

    std::vector<Integer> shared{-1, 0, 1};
    for (int exponent = 1; withPowers && exponent < 31; ++exponent)
        shared.insert(shared.end(), {powerOfTwo(exponent), -powerOfTwo(exponent)});
    for (const Predicate& predicate : system.predicates) {
        for (const Term parameter : predicate.parameters) {
            const Term found = leader(parameter);
            byLeader_.try_emplace(leaderOf_[parameter] = found, shared);
        }
    }
    for (const auto& [variable, constant] : constants)
        if (const auto group = byLeader_.find(leader(variable)); group != byLeader_.end() && !isNearOverflow(constant))
            group->second.insert(group->second.end(), {constant - 1, constant, constant + 1});
    for (auto& [found, values] : byLeader_) {
        std::ranges::sort(values);
        values.erase(std::unique(values.begin(), values.end()), values.end());
    }
}

Term Thresholds::leader(Term variable) {
    while (true) {
        Term& parent = leaderOf_.try_emplace(variable, variable).first->second;
        if (parent == variable) return variable;
        variable = parent = leaderOf_.at(parent);
    }
}

bool isNearOverflow(Integer value) {
    const Integer size = magnitude(value);
    return std::min(magnitude(size - powerOfTwo(31)), magnitude(size - powerOfTwo(63))) < powerOfTwo(16);
}

} // namespace jhorn::horn
