#include "horn/variants.hpp"

#include "ir/analysis/reachability.hpp"

#include <utility>

namespace jhorn::horn {
namespace {

/// The predicate at which the clause's path starts, or `none`.
PredicateId sourceOf(const System& system, const Clause& clause) {
    StepId first = system.steps[clause.last].lastAtom;
    if (first == ir::none) return ir::none;
    while (system.steps[first].previous != ir::none) {
        first = system.steps[system.steps[first].previous].lastAtom;
        if (first == ir::none) return ir::none;
    }
    return std::get<Atom>(system.steps[first].detail).predicate;
}

/// By predicate: whether a failure or a push can follow it before its function returns.
std::vector<bool> leadsToEffect(const System& system) {
    std::vector<std::vector<PredicateId>> sources(system.predicates.size());
    for (const Clause& clause : system.clauses)
        if (const PredicateId source = sourceOf(system, clause); source != ir::none)
            sources[clause.head.predicate].push_back(source);
    std::vector<PredicateId> effects{failure};
    for (PredicateId id = 0; id < system.predicates.size(); ++id)
        if (system.predicates[id].role == Role::Relation) effects.push_back(id);
    return ir::reachedFrom(std::move(effects), sources);
}

} // namespace

System strengthened(System system, const Model& facts) {
    std::vector<bool> isVoid(system.steps.size());
    for (StepId id = 0; id < system.steps.size(); ++id) {
        Step& step = system.steps[id];
        if (const auto* atom = std::get_if<Atom>(&step.detail))
            step.fact = system.terms.all({step.fact, system.meaningOf(*atom, facts)});
        isVoid[id] = step.fact == falsity || (step.previous != ir::none && isVoid[step.previous]);
    }
    std::erase_if(system.clauses, [&](const Clause& clause) { return isVoid[clause.last]; });
    return system;
}

System withoutIdleWraps(System system, const Inference& inference) {
    for (const StepId id : inference.idleWraps) {
        Step& step = system.steps[id];
        step.fact = std::get<Wrap>(step.detail).unchanged;
        step.detail = {};
    }
    return system;
}

System withOverflowAsFailure(System system) {
    Terms& terms = system.terms;
    std::vector<StepId> overflows;
    for (StepId id = 0, count = system.steps.size(); id < count; ++id) {
        Step& step = system.steps[id];
        if (!std::holds_alternative<Wrap>(step.detail)) continue;
        const Wrap wrap = std::get<Wrap>(std::exchange(step.detail, {}));
        step.fact = terms.all({wrap.fits, wrap.unchanged});
        overflows.push_back(system.addStep(step.previous, terms.negation(wrap.fits), wrap, step.position));
    }
    system.failAfter(overflows);
    return system;
}

System withoutPureEntries(System system) {
    const std::vector<bool> hasEffect = leadsToEffect(system);
    const auto isPureEntry = [&](PredicateId id) {
        return system.predicates[id].role == Role::Entry && !hasEffect[id];
    };
    std::erase_if(system.clauses, [&](const Clause& clause) { return isPureEntry(clause.head.predicate); });
    for (PredicateId id = 0; id < system.predicates.size(); ++id)
        if (isPureEntry(id))
            system.clauses.push_back({system.addStep(ir::none, truth), {id, system.predicates[id].parameters}});
    return system;
}

} // namespace jhorn::horn
