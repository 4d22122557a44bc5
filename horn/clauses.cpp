#include "horn/clauses.hpp"

#include <map>
#include <unordered_set>

namespace jhorn::horn {

System::System(Terms& terms) : terms(terms) {
    addPredicate({Role::Failure});
}

PredicateId System::addPredicate(Predicate predicate) {
    for (const ir::Variable& column : predicate.columns)
        predicate.parameters.push_back(newVariable(terms, column.type, column.name));
    predicates.push_back(std::move(predicate));
    return static_cast<PredicateId>(predicates.size() - 1);
}

StepId System::addStep(StepId previous, Term fact, Detail detail, ir::Position position) {
    const auto id = static_cast<StepId>(steps.size());
    Step step{previous, fact, std::move(detail), position};
    if (previous != ir::none) {
        if (fact == truth && std::holds_alternative<std::monostate>(step.detail)) return previous;
        step.lastAtom = steps[previous].lastAtom;
        step.depth = steps[previous].depth + 1;
    }
    if (std::holds_alternative<Atom>(step.detail)) step.lastAtom = id;
    steps.push_back(std::move(step));
    return id;
}

/// Deepest first: the ends of a long chain of checks then merge link by link, and no link is written twice.
StepId System::merge(std::vector<StepId> ends) {
    std::ranges::stable_sort(ends, std::greater{}, [this](StepId end) { return steps[end].depth; });
    StepId merged = ends.front();
    for (const StepId end : ends) {
        StepId fork = merged;
        for (StepId other = end; fork != other;) {
            StepId& deeper = steps[fork].depth > steps[other].depth ? fork : other;
            deeper = steps[deeper].previous;
        }
        if (end != merged) merged = addStep(fork, truth, Either{end, merged});
    }
    return merged;
}

void System::failAfter(const std::vector<StepId>& ends) {
    std::map<StepId, std::vector<StepId>> byLastAtom;
    for (const StepId end : ends) byLastAtom[steps[end].lastAtom].push_back(end);
    for (const auto& [lastAtom, group] : byLastAtom) {
        const ir::Position position = steps[group.front()].position;
        clauses.push_back({merge(group), {failure}, position});
    }
}

std::vector<StepId> System::predecessorsOf(StepId id) const {
    const Step& step = steps[id];
    if (const auto* either = std::get_if<Either>(&step.detail)) return {either->left, either->right};
    return step.previous == ir::none ? std::vector<StepId>() : std::vector{step.previous};
}

std::vector<StepId> System::stepsTo(StepId last) const {
    std::vector<StepId> found;
    std::unordered_set<StepId> seen{ir::none};
    for (std::vector<StepId> pending{last}; !pending.empty();) {
        const StepId id = pending.back();
        pending.pop_back();
        if (!seen.insert(id).second) continue;
        found.push_back(id);
        pending.push_back(steps[id].previous);
        if (const auto* either = std::get_if<Either>(&steps[id].detail))
            pending.insert(pending.end(), {either->left, either->right});
    }
    std::ranges::sort(found);
    return found;
}

Body System::bodyOf(const Clause& clause) const {
    std::unordered_map<StepId, Term> formulas;
    const auto between = [&](StepId start, StepId end) {
        std::vector<Term> conjuncts;
        for (; end != start; end = steps[end].previous) conjuncts.push_back(formulas.at(end));
        std::ranges::reverse(conjuncts);
        return terms.all(std::move(conjuncts));
    };
    Body body;
    for (const StepId id : stepsTo(clause.last)) {
        const Step& step = steps[id];
        if (const auto* atom = std::get_if<Atom>(&step.detail)) body.atoms.push_back(*atom);
        const auto* either = std::get_if<Either>(&step.detail);
        formulas[id] = either == nullptr
                           ? step.fact
                           : terms.any({between(step.previous, either->left), between(step.previous, either->right)});
    }
    body.constraint = between(ir::none, clause.last);
    return body;
}

Term System::meaningOf(const Atom& atom, const Model& model) const {
    return terms.replace(model[atom.predicate], predicates[atom.predicate].parameters, atom.arguments);
}

void System::joinArguments(const Atom& atom, ir::Partition& variables) const {
    for (std::size_t i = 0; i < atom.arguments.size(); ++i)
        variables.join(predicates[atom.predicate].parameters[i], atom.arguments[i]);
}

std::vector<Term> variablesOf(const Terms& terms, const Body& body, const Atom& head) {
    std::vector<Term> roots = head.arguments;
    roots.push_back(body.constraint);
    for (const Atom& atom : body.atoms) roots.insert(roots.end(), atom.arguments.begin(), atom.arguments.end());
    return terms.variablesOf(std::move(roots));
}

} // namespace jhorn::horn
