#include "heapmodel/contracts/execution/abduction.hpp"

#include "heapmodel/contracts/execution/doubts.hpp"
#include "heapmodel/contracts/logic/structures.hpp"
#include "heapmodel/contracts/logic/witness.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

constexpr std::size_t mostGuardsAtOnce = 24;
constexpr std::size_t mostAliasCases = 3;
constexpr std::size_t mostHazards = 24;
constexpr std::size_t witnessCost = 200;

bool addRequirement(Analysis& analysis, const State& state, Literal literal, bool doubtful, const Use& use) {
    Requirement* requirement = analysis.contract.requirementOf(literal);
    if (requirement == nullptr) return false;
    if (requirement->isUnconditional()) return true;
    Guard guard = guardOf(state.conditions,
                          [&](Literal one) { return one.atom != literal.atom && !analysis.terms.isVague(one.atom); });
    if (use.trace) guard.trace = use.trace();
    analysis.steps += requirement->guards.size();
    if (doubtful || state.doubtful || requirement->guards.size() >= mostGuardsAtOnce)
        requirement->addDoubtful(guard);
    else
        addAlternative(requirement->guards, std::move(guard));
    return true;
}

void requireNonNull(Analysis& analysis, const State& state, TermId reference, bool doubtful, const Use& use) {
    Terms& terms = analysis.terms;
    // A final static is as it is, whatever the caller does.
    const bool isUpToCaller =
        terms.isOld(reference) && !terms.is(reference, Kind::Global) && !terms.is(reference, Kind::Null);
    if (isUpToCaller) {
        if (terms.isExact(reference) &&
            addRequirement(analysis, state, {terms.isNull(reference), false}, doubtful, use))
            return;
        const TermId general = generalisedNeed(terms, reference);
        if (general != ir::none && addRequirement(analysis, state, {terms.isNull(general), false}, true, use)) return;
    }
    if (!analysis.contract.gap) analysis.noteGap(Gap::Kind::Unproved, ir::none, lastOf(use.trace()).text);
}

void suspect(Analysis& analysis, const State& state, const Trace& origin, const Use& use) {
    const auto isHere = [&](const Suspect& one) {
        return one.kind == Report::Kind::NullDereference && one.block == analysis.block;
    };
    const auto isAsGood = [&](const Suspect& one) {
        return isHere(one) && (state.doubtful || (!one.doubtful && *one.isReached));
    };
    if (state.strayed || std::ranges::any_of(analysis.suspects, isAsGood)) return;
    analysis.steps += witnessCost;
    if (!hasWitness(analysis.terms, state.conditions)) return;
    std::erase_if(analysis.suspects, [&](const Suspect& one) { return isHere(one) && one.doubtful; });
    analysis.suspects.push_back({Report::Kind::NullDereference, analysis.block, analysis.position, state.doubtful,
                                 origin, use.trace(), use.requirement ? use.requirement() : ""});
    if (state.doubtful) return;
    *analysis.suspects.back().isReached = false;
    passOnHazard(analysis, state, analysis.suspects.back().isReached);
}

bool isAboutAliasing(const Terms& terms, const Fact& fact) {
    const Term& atom = terms[fact.literal.atom];
    return fact.role == Fact::Role::Chosen && atom.kind == Kind::Binary && terms.isExact(fact.literal.atom) &&
           terms[atom.left].type == ir::Type::Ref &&
           (terms.is(atom.right, Kind::Parameter) || terms.is(atom.right, Kind::Load));
}

/// The path dereferences null. If it only got there because two objects may be the same, callers must keep them apart.
void fail(Analysis& analysis, const State& state, const Trace& origin, bool isVouched, const Use& use) {
    for (const Fact& fact : state.conditions.facts())
        if (fact.literal.holds && isAboutAliasing(analysis.terms, fact) &&
            addRequirement(analysis, state, !fact.literal, isVouched, use))
            return;
    if (!isVouched) suspect(analysis, state, origin, use);
    analysis.noteGap(state.doubtful || isVouched ? Gap::Kind::Unproved : Gap::Kind::NullDereference, ir::none,
                     lastOf(use.trace()).text);
}

} // namespace

Choice choose(Analysis& analysis, State& state, Literal literal, Fact::Role role) {
    Terms& terms = analysis.terms;
    if (const std::optional<bool> known = state.conditions.decide(terms, literal))
        return *known ? Choice::Forced : Choice::Impossible;
    if (terms.isVague(literal.atom) || isWildGuess(analysis, state, literal.atom)) {
        state.doubtful = true;
        state.strayed |= !analysis.isInLoop;
    }
    return state.conditions.assume(terms, {literal, role, analysis.block}) ? Choice::Free : Choice::Impossible;
}

void passOnHazard(Analysis& analysis, const State& state, const Reached& isReached) {
    Guard guard = guardOf(state.conditions, [&](Literal one) { return analysis.terms.isExact(one.atom); });
    std::vector<Hazard>& hazards = analysis.contract.hazards;
    if (analysis.surroundings.knowsCallers && !guard.literals.empty() && hazards.size() < mostHazards)
        hazards.push_back({std::move(guard), isReached});
    else
        *isReached = true;
}

Trace originOfNull(Analysis& analysis, const State& state, TermId reference, bool countsCalleesTests) {
    Terms& terms = analysis.terms;
    if (terms.is(reference, Kind::Null)) return terms.origin(reference);
    const Fact* fact = state.conditions.find({terms.isNull(reference), true});
    if (fact == nullptr || !fact->isChoice() || (fact->role == Fact::Role::Chosen && !countsCalleesTests)) return {};
    return traceOf(
        {Step::Kind::FoundNull, analysis.code.program.functions[analysis.function].blocks[fact->block].position});
}

TermId generalisedNeed(Terms& terms, TermId reference) {
    const Term& term = terms[reference];
    if (term.kind == Kind::Node || (term.kind == Kind::Load && term.slot.kind == Slot::Kind::Entry)) return ir::none;
    if (term.kind != Kind::Load) return reference;
    const TermId general = generalisedPlace(terms, term.left, term.slot);
    const bool hasNoEnd = terms.declarations().isLink(term.slot) && chainOf(terms, general).steps >= 2;
    return terms.isOld(general) && !hasNoEnd ? general : ir::none;
}

bool needNonNull(Analysis& analysis, State& state, TermId reference, const Use& use) {
    Terms& terms = analysis.terms;
    if (terms[reference].nonNull) return true;
    const Literal literal{terms.isNull(reference), false};
    const std::optional<bool> known = state.conditions.decide(terms, literal);
    if (known == true) return true;
    const bool isVouched = std::ranges::count(state.vouched, reference) != 0;
    if (const Trace origin = known ? originOfNull(analysis, state, reference) : Trace{}) {
        fail(analysis, state, origin, isVouched, use);
        return false;
    }
    // A null that only a callee's test has shown is for this method's callers to rule out.
    requireNonNull(analysis, state, reference, isVouched, use);
    return !known && state.conditions.assume(terms, {literal, Fact::Role::Needed});
}

void splitOnAliasing(Analysis& analysis, const State& state, TermId first, TermId second, bool passesNull) {
    Terms& terms = analysis.terms;
    if (!passesNull && !(terms.is(first, Kind::Parameter) && terms.is(second, Kind::Parameter))) return;
    const Literal literal = terms.literal(terms.equal(first, second), false);
    const std::size_t cases =
        std::ranges::count_if(state.conditions.facts(), [&](const Fact& fact) { return isAboutAliasing(terms, fact); });
    if (cases < mostAliasCases && terms.isExact(literal.atom) && !state.conditions.decide(terms, literal))
        throw Split{literal, Fact::Role::Chosen};
}

bool needSeparate(Analysis& analysis, State& state, TermId first, TermId second, const Use& use) {
    Terms& terms = analysis.terms;
    const Literal literal = terms.literal(terms.equal(first, second), false);
    if (const std::optional<bool> known = state.conditions.decide(terms, literal)) {
        if (!*known && use.trace) fail(analysis, state, {}, false, use);
        return *known;
    }
    return terms.isExact(literal.atom) && addRequirement(analysis, state, literal, false, use) &&
           state.conditions.assume(terms, {literal, Fact::Role::Needed});
}

} // namespace jhorn::heapmodel::contracts
