#include "heapmodel/contracts/execution/access.hpp"

#include "heapmodel/contracts/execution/abduction.hpp"
#include "heapmodel/contracts/execution/library.hpp"
#include "heapmodel/contracts/heap/aliasing.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/heap/joining.hpp"
#include "heapmodel/contracts/logic/structures.hpp"
#include "ir/arithmetic.hpp"

#include <algorithm>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

constexpr std::size_t mostCells = 96;
/// In steps.
constexpr std::size_t costlyMethod = 50'000;
constexpr std::size_t mostCellsOfSlot = 16;

/// Never Undecided: that is abduced.
Alias decideAlias(Analysis& analysis, State& state, const Cell& cell, const Place& place, bool readsNull = false) {
    if (cell.kind == Cell::Kind::Remembered) return cell.place == place ? Alias::Same : Alias::Distinct;
    const Alias alias = aliasOf(analysis.terms, state, cell, place);
    if (alias != Alias::Undecided) return alias;
    splitOnAliasing(analysis, state, cell.place.object, place.object, readsNull);
    return needSeparate(analysis, state, cell.place.object, place.object) ? Alias::Distinct : Alias::Maybe;
}

TermId finalStatic(Analysis& analysis, State& state, ir::StaticId variable) {
    Terms& terms = analysis.terms;
    const ir::Type type = analysis.code.program.statics[variable].type;
    const ir::Member& member = analysis.code.statics[variable];
    if (member.constant && type == ir::Type::Ref) return terms.constant(type, *member.constant);
    if (member.constant) return terms.add({.type = ir::promoted(type), .label = variable, .bits = *member.constant});
    const FinalValue& value = terms.declarations().finalValue(variable);
    if (value.kind == FinalValue::Kind::Null && !member.isSetByJvm)
        return state.make(terms, {.kind = Kind::Null}, traceOf({Step::Kind::NullLiteral, value.position}));
    return terms.add({.kind = Kind::Global,
                      .type = type,
                      .nonNull = value.kind != FinalValue::Kind::Unknown || member.isSetByJvm,
                      .label = variable,
                      .declaredClass = member.declaredClass});
}

bool startsAtDefault(const Analysis& analysis, const Place& place) {
    const ir::Program& program = analysis.code.program;
    switch (place.slot.kind) {
    case Slot::Kind::Field: return !analysis.surroundings.library.hidesFields(program.fields[place.slot.id].owner);
    case Slot::Kind::Entry: return program.classes[analysis.terms[place.object].label].origin == ir::Origin::Library;
    default: return place.slot.kind == Slot::Kind::Element;
    }
}

TermId defaultValue(Analysis& analysis, State& state, const Place& place) {
    Terms& terms = analysis.terms;
    const ir::Type type = terms.declarations().typeOf(place.slot);
    if (type != ir::Type::Ref) return terms.constant(type, 0);
    // A callee checks the index before it gets to use this null.
    if (place.slot.kind == Slot::Kind::Element) {
        const TermId isBelow = terms.binary(ir::Operator::Less, place.index, terms.constant(ir::Type::Int, 0));
        const TermId isInside = terms.binary(ir::Operator::Less, place.index, terms.length(place.object));
        if (!state.conditions.assume(terms, {terms.literal(isBelow, false), Fact::Role::Assumed}) ||
            !state.conditions.assume(terms, {terms.literal(isInside), Fact::Role::Assumed}))
            return terms.constant(type, 0);
    }
    const Trace& allocation = terms.origin(place.object);
    const Step step{place.slot.kind == Slot::Kind::Entry ? Step::Kind::Absent : Step::Kind::Unassigned,
                    analysis.position,
                    place.slot.kind == Slot::Kind::Field ? place.slot.id : ir::none,
                    {},
                    allocation};
    return state.make(terms, {.kind = Kind::Null}, traceOf(step));
}

/// What the place holds if no cell covers it; `none` if that is not known.
TermId untouchedValue(Analysis& analysis, State& state, const Place& place) {
    Terms& terms = analysis.terms;
    if (place.slot.kind == Slot::Kind::Static && terms.declarations().isFinal(place.slot))
        return finalStatic(analysis, state, place.slot.id);
    if (terms.is(place.object, Kind::Fresh)) {
        const bool isKnown = startsAtDefault(analysis, place) && !hasEscaped(terms, state, place.object);
        return isKnown ? defaultValue(analysis, state, place) : ir::none;
    }
    if (!terms.isNew(place.object)) analysis.contract.addRead(generalisedPlace(terms, place.object, place.slot));
    return mayHaveChanged(terms, state, place) ? ir::none : terms.load(place.object, place.slot, place.index);
}

bool isTooLarge(const Terms& terms, TermId value) {
    return terms.size(value) > (terms[value].type == ir::Type::Ref ? longestPath : largestTerm);
}

} // namespace

TermId limited(Terms& terms, State& state, TermId value) {
    return isTooLarge(terms, value) ? state.make(terms, terms[coverOf(terms, value, value, false)]) : value;
}

TermId read(Analysis& analysis, State& state, const Place& place) {
    Terms& terms = analysis.terms;
    if (terms.is(place.object, Kind::Box) && place.slot.kind == Slot::Kind::Boxed) return terms[place.object].left;
    std::vector<TermId> possible;
    TermId value = ir::none;
    for (auto cell = state.cells.rbegin(); cell != state.cells.rend() && value == ir::none; ++cell) {
        if (cell->place.slot != place.slot) continue;
        const Alias alias = decideAlias(analysis, state, *cell, place, terms.is(cell->value, Kind::Null));
        if (alias == Alias::Same) value = cell->value;
        if (alias == Alias::Maybe) possible.push_back(cell->value);
    }
    if (value == ir::none) value = untouchedValue(analysis, state, place);
    const auto isAlike = [&](TermId other) { return terms.areAlike(other, value); };
    if (value != ir::none && std::ranges::all_of(possible, isAlike) && !isTooLarge(terms, value)) return value;

    TermId cover = terms.add({.kind = Kind::Blurred, .type = terms.declarations().typeOf(place.slot)});
    if (value != ir::none) {
        possible.push_back(value);
        const bool nonNull =
            std::ranges::all_of(possible, [&](TermId one) { return state.conditions.isNonNull(terms, one); });
        cover = value;
        for (const TermId one : possible)
            if (!terms.is(cover, Kind::Null) || !terms.is(one, Kind::Null)) cover = coverOf(terms, cover, one, nonNull);
    }
    for (const TermId one : possible)
        if (!terms.isOld(one)) share(terms, state, one);
    value = state.make(terms, terms[cover]);
    state.cells.push_back({place, value, Cell::Kind::Remembered});
    return value;
}

void write(Analysis& analysis, State& state, const Place& place, TermId value) {
    Terms& terms = analysis.terms;
    std::vector<Cell> kept;
    std::size_t others = 0;
    for (const Cell& cell : state.cells) {
        if (cell.place.slot == place.slot) {
            const bool isWider = cell.place.index == ir::none && place.index != ir::none;
            if (cell.kind == Cell::Kind::Remembered ||
                (decideAlias(analysis, state, cell, place) == Alias::Same && !isWider))
                continue;
            if (cell.kind == Cell::Kind::Written) ++others;
        }
        kept.push_back(cell);
    }
    state.cells = std::move(kept);
    if (others >= mostCellsOfSlot)
        weakenCells(terms, state, [&](const Cell& cell) { return cell.place.slot == place.slot; });
    // Vague values must still see this write once the object has lost its name.
    if (terms.is(place.object, Kind::Fresh) && std::ranges::count(state.shared, place.object) != 0)
        writeWeakly(terms, state, {terms.add({.kind = Kind::AnyFresh}), place.slot}, value,
                    state.conditions.isNonNull(terms, value));
    state.cells.push_back({place, value});
    boundCells(analysis, state);
}

void boundCells(Analysis& analysis, State& state) {
    const std::size_t limit = analysis.steps < costlyMethod ? mostCells : mostCells / 6;
    if (state.cells.size() <= limit) return;
    analysis.noteGap(Gap::Kind::TooLarge);
    forgetOldCells(analysis.terms, state, limit / 3);
}

} // namespace jhorn::heapmodel::contracts
