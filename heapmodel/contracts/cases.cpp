#include "heapmodel/contracts/cases.hpp"

#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/heap/joining.hpp"
#include "heapmodel/contracts/logic/structures.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

bool canHold(Terms& terms, Conditions conditions, const Guard& guard) {
    return std::ranges::all_of(guard.literals, [&](Literal literal) {
        return !terms.isExact(literal.atom) || conditions.assume(terms, {literal, Fact::Role::Chosen});
    });
}

/// The unrolled rounds of a loop or a recursion join the summary that covers them.
std::vector<Outcome> summarised(Contract& contract) {
    Terms& terms = contract.terms;
    std::vector<Outcome> outcomes = contract.outcomes;
    for (const bool throws : {false, true}) {
        const auto summary = std::ranges::find_if(
            outcomes, [&](const Outcome& one) { return one.throws == throws && one.state.doubtful; });
        if (summary == outcomes.end()) continue;
        State joined = summary->state;
        const Guard guard = exactGuardOf(terms, joined);
        Joiner joiner(terms);
        std::erase_if(outcomes, [&](const Outcome& one) {
            if (one.throws != throws || !guard.isWeakerThan(exactGuardOf(terms, one.state))) return false;
            joiner.join(joined, one.state);
            return true;
        });
        outcomes.push_back({throws, std::move(joined)});
    }
    return outcomes;
}

/// What is left of the requirement's guards; nothing if none can hold.
std::optional<Guard> remainingGuard(Terms& terms, const Conditions& conditions, const Requirement& requirement) {
    std::optional<Guard> remaining;
    const auto include = [&](const Guard& guard) {
        if (!canHold(terms, conditions, guard)) return;
        if (remaining)
            remaining->weakenTo(guard);
        else
            remaining = guard;
    };
    std::ranges::for_each(requirement.guards, include);
    if (requirement.doubtfulGuard) include(*requirement.doubtfulGuard);
    if (remaining)
        std::erase_if(remaining->literals, [&](Literal literal) {
            return !terms.isExact(literal.atom) || conditions.implies(terms, literal);
        });
    return remaining;
}

std::vector<Need> needsUnder(Contract& contract, const Guard& guard) {
    Terms& terms = contract.terms;
    const Conditions conditions = conditionsOf(terms, guard);
    std::vector<Need> all;
    for (const Requirement& requirement : contract.requirements)
        if (std::optional<Guard> remaining = remainingGuard(terms, conditions, requirement))
            all.push_back({requirement.literal, std::move(remaining->literals)});

    // A need of every node stands for those of the first few, and is then not guarded.
    std::vector<Need> needs;
    for (const Need& need : all) {
        if (std::ranges::any_of(all, [&](const Need& other) { return standsFor(terms, other.literal, need.literal); }))
            continue;
        needs.push_back(need);
        if (std::ranges::any_of(all, [&](const Need& other) { return standsFor(terms, need.literal, other.literal); }))
            needs.back().guard.clear();
    }
    return needs;
}

std::vector<Literal> aliasesIn(const Terms& terms, const Guard& guard) {
    std::vector<Literal> aliases;
    for (const Literal literal : guard.literals) {
        const Term& atom = terms[literal.atom];
        if (literal.holds && atom.kind == Kind::Binary && terms[atom.left].type == ir::Type::Ref &&
            terms.is(atom.left, Kind::Parameter) && terms.is(atom.right, Kind::Parameter))
            aliases.push_back(literal);
    }
    return aliases;
}

} // namespace

Guard exactGuardOf(const Terms& terms, const State& state) {
    return guardOf(state.conditions, [&](Literal literal) { return terms.isExact(literal.atom); });
}

std::vector<Case> casesOf(Contract& contract) {
    Terms& terms = contract.terms;
    const std::vector<Outcome> outcomes = summarised(contract);
    std::vector<Case> cases;
    for (const Outcome& outcome : outcomes) {
        Guard guard = exactGuardOf(terms, outcome.state);
        const std::vector<Need> needs = needsUnder(contract, guard);
        std::erase_if(guard.literals, [&](Literal literal) { return std::ranges::count(needs, Need{literal}) != 0; });
        auto same = std::ranges::find_if(cases, [&](const Case& other) {
            return other.needs == needs && aliasesIn(terms, other.when.front()) == aliasesIn(terms, guard);
        });
        if (same == cases.end()) same = cases.insert(same, {{}, needs});
        addAlternative(same->when, std::move(guard));
    }
    // It never ends, so far as the analysis saw.
    if (cases.empty()) cases.push_back({{{}}, needsUnder(contract, {})});

    for (Case& one : cases)
        for (const Outcome& outcome : outcomes)
            if (std::ranges::any_of(one.when, [&](const Guard& guard) {
                    return canHold(terms, conditionsOf(terms, guard), exactGuardOf(terms, outcome.state));
                }))
                one.endings.push_back(outcome);
    return cases;
}

void dropCovered(const Terms& terms, std::vector<TermId>& references) {
    std::vector<TermId> kept;
    for (const TermId reference : references) {
        if (std::ranges::any_of(kept, [&](TermId other) { return covers(terms, other, reference); })) continue;
        std::erase_if(kept, [&](TermId other) { return covers(terms, reference, other); });
        kept.push_back(reference);
    }
    references = std::move(kept);
}

std::vector<TermId> writesOf(Contract& contract) {
    Terms& terms = contract.terms;
    std::vector<TermId> places;
    for (const Outcome& outcome : contract.outcomes)
        for (const Cell& cell : outcome.state.cells)
            if (!terms.isNew(cell.place.object) && cell.place.slot.kind != Slot::Kind::Wrapped)
                places.push_back(generalisedPlace(terms, cell.place.object, cell.place.slot));
    dropCovered(terms, places);
    return places;
}

std::vector<FramedField> frameOf(Contract& contract, ir::FunctionId function) {
    Terms& terms = contract.terms;
    const Declarations& declarations = terms.declarations();
    const std::vector<TermId> writes = writesOf(contract);
    std::vector<FramedField> frame;
    if (contract.outcomes.empty()) return frame;
    for (std::uint32_t index = 0; index < declarations.program.functions[function].parameters().size(); ++index) {
        const TermId parameter = terms.parameter(function, index);
        const auto escapes = [&](const Outcome& outcome) { return hasEscaped(terms, outcome.state, parameter); };
        for (const ir::FieldId field : declarations.fieldsOf(terms[parameter].declaredClass)) {
            const Slot slot{Slot::Kind::Field, field};
            if (declarations.program.classes[declarations.program.fields[field].owner].origin == ir::Origin::Library)
                continue;
            if (!declarations.isFinal(slot) && std::ranges::any_of(contract.outcomes, escapes)) continue;
            FramedField framed{parameter, field};
            for (const TermId place : writes)
                if (terms[place].slot == slot && terms.equal(terms[place].left, parameter) != terms.boolean(false))
                    framed.unless.push_back(terms[place].left);
            if (std::ranges::all_of(framed.unless,
                                    [&](TermId other) { return other != parameter && terms.isExact(other); }))
                frame.push_back(std::move(framed));
        }
    }
    return frame;
}

} // namespace jhorn::heapmodel::contracts
