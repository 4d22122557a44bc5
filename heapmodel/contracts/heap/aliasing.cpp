#include "heapmodel/contracts/heap/aliasing.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

Alias decideEqual(Terms& terms, const State& state, TermId first, TermId second) {
    const std::optional<bool> equal = state.conditions.decide(terms, terms.literal(terms.equal(first, second)));
    return !equal ? Alias::Maybe : *equal ? Alias::Same : Alias::Distinct;
}

Alias aliasOfObjects(Terms& terms, const State& state, TermId first, TermId second) {
    if (first == second) return terms.isAnonymous(first) ? Alias::Maybe : Alias::Same;
    if (terms.isNew(second)) std::swap(first, second);
    if (terms.isNew(first) && terms.isOld(second)) return Alias::Distinct;
    if (terms.declarations().areDisjoint(terms[first].declaredClass, terms[second].declaredClass))
        return Alias::Distinct;
    if (!terms.isAnonymous(first) && !terms.isAnonymous(second)) {
        if (const Alias known = decideEqual(terms, state, first, second); known != Alias::Maybe) return known;
        if (terms.isExact(first) && terms.isExact(second)) return Alias::Undecided;
    }
    const auto isPrivate = [&](TermId object) {
        return terms.is(object, Kind::Fresh) && std::ranges::count(state.shared, object) == 0 &&
               std::ranges::count(state.escaped, object) == 0;
    };
    return isPrivate(first) || isPrivate(second) ? Alias::Distinct : Alias::Maybe;
}

/// Keys that are different objects can still be equal.
Alias aliasOfKeys(Terms& terms, const State& state, TermId first, TermId second) {
    const Term& one = terms[first];
    const Term& other = terms[second];
    if (one.kind == Kind::Box && other.kind == Kind::Box && one.label == other.label)
        return ir::isFloating(terms[one.left].type) ? Alias::Maybe : decideEqual(terms, state, one.left, other.left);
    const Alias alias = decideEqual(terms, state, first, second);
    return alias == Alias::Same || (one.kind == Kind::Constant && other.kind == Kind::Constant) ? alias : Alias::Maybe;
}

} // namespace

Alias aliasOf(Terms& terms, const State& state, const Cell& cell, const Place& place) {
    if (cell.place.slot != place.slot) return Alias::Distinct;
    const Alias objects = aliasOfObjects(terms, state, cell.place.object, place.object);
    if (objects == Alias::Distinct) return objects;
    if (cell.kind == Cell::Kind::Weak) return Alias::Maybe;
    if (!place.slot.isIndexed()) return objects;
    if (cell.place.index == ir::none) return objects == Alias::Same ? objects : Alias::Maybe;
    if (place.index == ir::none) return Alias::Maybe;
    const Alias indices = place.slot.kind == Slot::Kind::Entry
                              ? aliasOfKeys(terms, state, cell.place.index, place.index)
                              : decideEqual(terms, state, cell.place.index, place.index);
    return indices == Alias::Same && objects != Alias::Same ? Alias::Maybe : indices;
}

bool isSettled(Terms& terms, const State& state, std::size_t position) {
    const Cell& cell = state.cells[position];
    for (std::size_t later = position + 1; later < state.cells.size(); ++later) {
        const Cell& other = state.cells[later];
        if (other.kind != Cell::Kind::Remembered && aliasOf(terms, state, other, cell.place) != Alias::Distinct)
            return false;
    }
    return cell.kind == Cell::Kind::Written;
}

} // namespace jhorn::heapmodel::contracts
