#include "heapmodel/contracts/heap/forgetting.hpp"

#include "heapmodel/contracts/logic/structures.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

constexpr std::size_t largestSet = 8;

bool isObject(const Terms& terms, TermId value) {
    return terms[value].type == ir::Type::Ref && terms[value].kind > Kind::Null && !terms.is(value, Kind::Box);
}

bool has(const std::vector<TermId>& set, TermId value) {
    return std::ranges::find(set, value) != set.end();
}

/// The objects among the values, and those that have been stored where they reach.
std::vector<TermId> reachedFrom(const Terms& terms, const State& state, const std::vector<TermId>& values) {
    std::vector<TermId> reached;
    const auto reach = [&](TermId value) {
        if (isObject(terms, value) && !has(reached, value)) reached.push_back(value);
    };
    std::ranges::for_each(values, reach);
    std::vector<const Cell*> unused;
    if (!reached.empty())
        for (const Cell& cell : state.cells)
            if (isObject(terms, cell.value)) unused.push_back(&cell);
    for (std::size_t next = 0; next < reached.size(); ++next)
        std::erase_if(unused, [&](const Cell* cell) {
            const bool isReached = leadsThrough(terms, cell->place.object, reached[next]);
            if (isReached) reach(cell->value);
            return isReached;
        });
    return reached;
}

/// The value itself if it means the same in every round of a loop, or else an anonymous term for its like.
TermId timeless(Terms& terms, TermId value, bool nonNull) {
    if (terms.isExact(value) && terms.size(value) < longestPath) return value;
    return coverOf(terms, value, value, nonNull);
}

} // namespace

void addToSet(Terms& terms, std::vector<TermId>& set, TermId reference) {
    if (terms.isOld(reference)) {
        if (std::ranges::any_of(set, [&](TermId start) { return leadsThrough(terms, reference, start); })) return;
        if (set.size() >= largestSet) {
            while (terms.is(reference, Kind::Load) || terms.is(reference, Kind::Node))
                reference = terms[reference].left;
            if (!terms.is(reference, Kind::Parameter)) reference = terms.statics();
        }
        reference = generalised(terms, reference);
        std::erase_if(set, [&](TermId other) { return leadsThrough(terms, other, reference); });
    }
    if (!has(set, reference)) set.push_back(reference);
}

bool hasEscaped(const Terms& terms, const State& state, TermId object) {
    return std::ranges::any_of(state.escaped, [&](TermId start) { return leadsThrough(terms, object, start); });
}

bool mayHaveChanged(const Terms& terms, const State& state, const Place& place) {
    // A constructor writes final fields too, and may have forgotten that it did.
    const bool isKept = terms.declarations().isFinal(place.slot) && !terms.isUnderConstruction(place.object);
    return !isKept && hasEscaped(terms, state, place.object);
}

void vouchFor(State& state, TermId reference) {
    if (has(state.vouched, reference)) return;
    if (state.vouched.size() >= largestSet) state.vouched.erase(state.vouched.begin());
    state.vouched.push_back(reference);
}

void release(Terms& terms, State& state, TermId value) {
    if (!isObject(terms, value)) return;
    for (const TermId object : reachedFrom(terms, state, {value})) {
        std::erase_if(state.open, [&](const Resource& resource) { return resource.object == object; });
        if (terms.isOld(object)) addToSet(terms, state.released, object);
    }
}

void share(Terms& terms, State& state, TermId value) {
    if (!isObject(terms, value)) return;
    for (const TermId object : reachedFrom(terms, state, {value})) {
        std::erase_if(state.open, [&](const Resource& resource) { return resource.object == object; });
        if (terms.is(object, Kind::Fresh) || terms.isOld(object)) addToSet(terms, state.shared, object);
    }
}

void escape(Terms& terms, State& state, const std::vector<TermId>& values) {
    std::vector<TermId> seeds = state.escaped;
    seeds.insert(seeds.end(), values.begin(), values.end());
    for (const TermId object : reachedFrom(terms, state, seeds))
        if (!terms.isAnonymous(object) || terms.isOld(object))
            if (!hasEscaped(terms, state, object)) addToSet(terms, state.escaped, object);

    const auto isLost = [&](const Cell& cell) {
        return !terms.declarations().isFinal(cell.place.slot) && hasEscaped(terms, state, cell.place.object);
    };
    for (const Cell& cell : state.cells)
        if (cell.kind == Cell::Kind::Written && isLost(cell)) release(terms, state, cell.value);
    std::erase_if(state.cells, isLost);
}

void forgetOldCells(Terms& terms, State& state, std::size_t kept) {
    const auto first = state.cells.end() - static_cast<std::ptrdiff_t>(kept);
    for (auto cell = state.cells.begin(); cell != first; ++cell) {
        if (cell->kind == Cell::Kind::Remembered) continue;
        if (!terms.isOld(cell->value)) share(terms, state, cell->value);
        if (!terms.isAnonymous(cell->place.object) || terms.isOld(cell->place.object))
            addToSet(terms, state.escaped, cell->place.object);
    }
    state.cells.erase(state.cells.begin(), first);
}

void writeWeakly(Terms& terms, State& state, const Place& place, TermId value, bool nonNull) {
    if (!terms.isOld(value)) share(terms, state, value);
    const TermId object = terms.is(place.object, Kind::Fresh) ? place.object : generalised(terms, place.object);
    Cell added{{object, place.slot}, timeless(terms, value, nonNull), Cell::Kind::Weak};
    std::erase_if(state.cells, [&](const Cell& cell) {
        if (cell.kind == Cell::Kind::Remembered) return cell.place.slot == place.slot;
        if (cell.kind != Cell::Kind::Weak || cell.place != added.place) return false;
        added.value = terms.areAlike(cell.value, added.value)
                          ? cell.value
                          : coverOf(terms, cell.value, added.value, nonNull && terms[cell.value].nonNull);
        return true;
    });
    state.cells.push_back(added);
}

std::vector<TermId> collectGarbage(Terms& terms, State& state) {
    const auto needsReaching = [&](const Cell& cell) {
        return terms.is(cell.place.object, Kind::Fresh) || cell.place.slot.kind == Slot::Kind::Wrapped;
    };
    std::vector<TermId> roots = state.values;
    for (const Cell& cell : state.cells) {
        if (!needsReaching(cell) || terms.isOld(cell.place.object)) roots.push_back(cell.value);
        if (cell.place.slot.kind == Slot::Kind::Entry && cell.place.index != ir::none)
            roots.push_back(cell.place.index);
    }
    std::vector<TermId> live = reachedFrom(terms, state, roots);
    std::ranges::sort(live);
    const auto isDead = [&](TermId object) {
        return !terms.isOld(object) && !std::ranges::binary_search(live, object);
    };
    const auto isGarbage = [&](const Cell& cell) { return needsReaching(cell) && isDead(cell.place.object); };

    for (const Cell& cell : state.cells)
        if (isGarbage(cell) && (has(state.shared, cell.place.object) ||
                                (has(state.escaped, cell.place.object) && cell.place.slot.kind != Slot::Kind::Wrapped)))
            share(terms, state, cell.value);
    std::erase_if(state.cells, isGarbage);
    for (std::vector<TermId>* set : {&state.shared, &state.escaped, &state.vouched}) std::erase_if(*set, isDead);
    return live;
}

} // namespace jhorn::heapmodel::contracts
