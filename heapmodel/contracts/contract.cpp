#include "heapmodel/contracts/contract.hpp"

#include "heapmodel/contracts/logic/structures.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

// Each call pays for these.
constexpr std::size_t mostRequirements = 40;
constexpr std::size_t mostReads = 40;
constexpr std::size_t mostGuards = 4;
constexpr std::size_t longestGuard = 10;

} // namespace

bool Requirement::addDoubtful(const Guard& guard) {
    if (std::ranges::any_of(guards, [&](const Guard& sure) { return sure.isWeakerThan(guard); })) return false;
    if (doubtfulGuard) return doubtfulGuard->weakenTo(guard);
    doubtfulGuard = guard;
    return true;
}

Requirement* Contract::requirementOf(Literal literal) {
    const auto found = std::ranges::find(requirements, literal, &Requirement::literal);
    if (found != requirements.end()) return &*found;
    // Room is kept for short paths, and for anonymous ones, each of which replaces many.
    const TermId reference = terms.comparedWithNull(literal.atom);
    const bool isOneOfMany = reference == ir::none ||
                             (terms.is(reference, Term::Kind::Load) && terms.isExact(reference) &&
                              terms.isAnonymous(generalisedPlace(terms, terms[reference].left, terms[reference].slot)));
    const std::size_t room = isOneOfMany ? mostRequirements * 2 / 3 : mostRequirements;
    return requirements.size() < room ? &requirements.emplace_back(Requirement{literal}) : nullptr;
}

void Contract::addRead(TermId place) {
    if (std::ranges::find(reads, place) != reads.end()) return;
    if (reads.size() < mostReads)
        reads.push_back(place);
    else
        readsMore = true;
}

TermId Importer::operator()(TermId id) {
    if (id == ir::none) return id;
    if (ids_[id] == ir::none) {
        Term term = from_[id];
        if (term.serial != 0) term.serial = ++serial_;
        const TermId left = (*this)(term.left);
        ids_[id] = to_.rebuild(term, left, (*this)(term.right), from_.origin(id));
    }
    return ids_[id];
}

Guard Importer::operator()(Guard guard) {
    for (Literal& literal : guard.literals) literal = (*this)(literal);
    std::ranges::sort(guard.literals);
    return guard;
}

State Importer::operator()(State state) {
    for (const Conditions conditions = std::exchange(state.conditions, {}); Fact fact : conditions.facts()) {
        fact.literal = (*this)(fact.literal);
        state.conditions.assume(to_, fact);
    }
    for (const auto set : {&State::values, &State::shared, &State::escaped, &State::released, &State::vouched})
        for (TermId& id : state.*set) id = (*this)(id);
    for (Cell& cell : state.cells)
        for (TermId* id : {&cell.place.object, &cell.place.index, &cell.value}) *id = (*this)(*id);
    for (Resource& resource : state.open) resource.object = (*this)(resource.object);
    state.serial = to_.newSerials();
    return state;
}

Contract compacted(const Contract& contract) {
    Contract result(contract.terms.declarations());
    Importer carry(contract.terms, result.terms);
    for (Requirement requirement : contract.requirements) {
        Requirement& kept = result.requirements.emplace_back(Requirement{carry(requirement.literal)});
        std::ranges::stable_sort(requirement.guards, {}, [](const Guard& guard) { return guard.literals.size(); });
        for (const Guard& guard : requirement.guards) {
            if (kept.guards.size() < mostGuards && guard.literals.size() <= longestGuard)
                kept.guards.push_back(carry(guard));
            else
                kept.addDoubtful(carry(guard));
        }
        if (requirement.doubtfulGuard) kept.addDoubtful(carry(*requirement.doubtfulGuard));
        if (kept.doubtfulGuard && kept.doubtfulGuard->literals.size() > longestGuard)
            kept.doubtfulGuard->literals.resize(longestGuard);
    }
    for (const Outcome& outcome : contract.outcomes) result.outcomes.push_back({outcome.throws, carry(outcome.state)});
    for (const TermId place : contract.reads) result.reads.push_back(carry(place));
    result.readsMore = contract.readsMore;
    result.gap = contract.gap;
    for (const auto& [guard, isReached] : contract.hazards) result.hazards.push_back({carry(guard), isReached});
    result.endsProcess = contract.endsProcess;
    return result;
}

} // namespace jhorn::heapmodel::contracts
