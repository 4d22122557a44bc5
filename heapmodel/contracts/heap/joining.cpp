#include "heapmodel/contracts/heap/joining.hpp"

#include "heapmodel/contracts/heap/aliasing.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/logic/structures.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

void uniteSets(Terms& terms, State& into, const State& other) {
    for (const auto set : {&State::shared, &State::escaped, &State::released})
        for (const TermId object : other.*set) addToSet(terms, into.*set, object);
    for (const TermId reference : other.vouched) vouchFor(into, reference);
    into.guessed |= other.guessed;
    into.strayed &= other.strayed;
    into.serial = std::max(into.serial, other.serial);
}

/// Whether they are equal but for their conditions.
bool haveSameHeap(const Terms& terms, const State& first, const State& second) {
    const auto alike = [&](TermId one, TermId other) { return terms.areAlike(one, other); };
    const auto sameCell = [&](const Cell& one, const Cell& other) {
        return one.place == other.place && one.kind == other.kind && alike(one.value, other.value);
    };
    return first.doubtful == second.doubtful && std::ranges::equal(first.values, second.values, alike) &&
           std::ranges::equal(first.cells, second.cells, sameCell) &&
           std::ranges::equal(first.open, second.open, {}, &Resource::object, &Resource::object);
}

/// Whether all that one has chosen or needed holds in the other, or all but one choice that went the other way.
bool differInOneChoice(const State& first, const State& second) {
    TermId opposite = ir::none;
    const auto matches = [&](const State& one, const State& other) {
        return std::ranges::all_of(one.conditions.facts(), [&](const Fact& fact) {
            if (fact.role == Fact::Role::Assumed || other.conditions.find(fact.literal) != nullptr) return true;
            if (!fact.isChoice() || other.conditions.find(!fact.literal) == nullptr) return false;
            const TermId earlier = std::exchange(opposite, fact.literal.atom);
            return earlier == ir::none || earlier == opposite;
        });
    };
    return matches(first, second) && matches(second, first);
}

void keepCommonFacts(Terms& terms, State& into, const State& other) {
    into.conditions.keepIf(terms, [&](const Fact& fact) { return other.conditions.find(fact.literal) != nullptr; });
}

/// Which values and cells are null, and how much is open.
std::vector<std::size_t> nullPattern(const Terms& terms, const State& state) {
    std::vector<std::size_t> pattern{state.open.size()};
    for (const TermId value : state.values) {
        const Term& term = terms[value];
        const bool isFlag = term.kind == Kind::Constant && term.type == ir::Type::Bool;
        pattern.push_back(term.kind == Kind::Null ? 1 : isFlag ? 2 + term.bits : 0);
    }
    for (const Cell& cell : state.cells)
        if (terms.is(cell.value, Kind::Null)) pattern.push_back(cell.place.slot.id);
    return pattern;
}

} // namespace

TermId Joiner::joinValues(const State& into, TermId value, const State& other, TermId otherValue) {
    if (terms_.areAlike(value, otherValue)) return value;
    lost_.insert(lost_.end(), {value, otherValue});
    const bool nonNull = into.conditions.isNonNull(terms_, value) && other.conditions.isNonNull(terms_, otherValue);
    Term cover = terms_[coverOf(terms_, value, otherValue, nonNull)];
    cover.serial = terms_[value].serial;
    const bool isOwn = cover.serial >> 32U == serial_ >> 32U;
    if (isOwn && cover == terms_[value]) return value;
    cover.serial = ++serial_;
    return terms_.add(cover);
}

/// A cell that is settled in both states stays exact, and comes after the weak ones that stand for all others.
void Joiner::joinCells(State& joined, const State& into, const State& other) {
    std::vector<Cell> exact;
    std::vector<bool> isMatched(other.cells.size());
    const auto weaken = [&](const State& state, const Cell& cell) {
        if (cell.kind != Cell::Kind::Remembered)
            writeWeakly(terms_, joined, cell.place, cell.value, state.conditions.isNonNull(terms_, cell.value));
        lost_.push_back(cell.value);
    };
    joined.cells.clear();
    for (std::size_t own = 0; own < into.cells.size(); ++own) {
        const Cell& cell = into.cells[own];
        const auto partner = std::ranges::find_if(
            other.cells, [&](const Cell& one) { return one.place == cell.place && one.kind == cell.kind; });
        const std::size_t position = partner - other.cells.begin();
        const bool hasPartner = partner != other.cells.end();
        if (hasPartner && cell.kind == Cell::Kind::Remembered && partner->value == cell.value) {
            exact.push_back(cell);
        } else if (hasPartner && isSettled(terms_, into, own) && isSettled(terms_, other, position)) {
            exact.push_back({cell.place, joinValues(into, cell.value, other, partner->value)});
            isMatched[position] = true;
        } else {
            weaken(into, cell);
        }
    }
    for (std::size_t position = 0; position < other.cells.size(); ++position)
        if (!isMatched[position]) weaken(other, other.cells[position]);
    joined.cells.insert(joined.cells.end(), exact.begin(), exact.end());
}

bool Joiner::join(State& into, const State& other) {
    State joined = into;
    joined.doubtful = true;
    uniteSets(terms_, joined, other);
    for (std::size_t i = 0; i < into.values.size(); ++i)
        joined.values[i] = joinValues(into, into.values[i], other, other.values[i]);
    joinCells(joined, into, other);
    keepCommonFacts(terms_, joined, other);
    std::erase_if(joined.open, [&](const Resource& resource) {
        return std::ranges::count(other.open, resource.object, &Resource::object) == 0;
    });
    for (const TermId value : std::exchange(lost_, {}))
        if (terms_.is(value, Kind::Fresh)) share(terms_, joined, value);
    collectGarbage(terms_, joined);

    const bool isSame = joined.values == into.values && std::ranges::is_permutation(joined.cells, into.cells) &&
                        joined.conditions.facts().size() == into.conditions.facts().size() &&
                        joined.shared == into.shared && joined.escaped == into.escaped;
    into = std::move(joined);
    return !isSame;
}

void weakenCells(Terms& terms, State& state, const std::function<bool(const Cell&)>& chosen) {
    for (const Cell& cell : std::exchange(state.cells, {})) {
        if (!chosen(cell))
            state.cells.push_back(cell);
        else if (cell.kind != Cell::Kind::Remembered)
            writeWeakly(terms, state, cell.place, cell.value, state.conditions.isNonNull(terms, cell.value));
    }
}

void mergeTwins(Terms& terms, std::vector<State>& states) {
    std::vector<State> kept;
    for (State& state : states) {
        for (;;) {
            const auto twin = std::ranges::find_if(kept, [&](const State& other) {
                return haveSameHeap(terms, other, state) && differInOneChoice(other, state);
            });
            if (twin == kept.end()) break;
            keepCommonFacts(terms, *twin, state);
            uniteSets(terms, *twin, state);
            state = std::move(*twin);
            kept.erase(twin);
        }
        kept.push_back(std::move(state));
    }
    states = std::move(kept);
}

void reduce(Terms& terms, std::vector<State>& states, std::size_t limit, std::size_t shortest) {
    if (states.size() <= limit && std::ranges::count(states, true, &State::doubtful) <= 1) return;
    if (states.size() > limit) mergeTwins(terms, states);

    // Short paths first: their conditions are the likeliest to be all that matters.
    std::ranges::stable_sort(states, {}, [](const State& state) { return state.conditions.facts().size(); });
    const bool isCrowded = states.size() > limit;
    std::set<std::vector<std::size_t>> patterns;
    std::vector<State> kept;
    std::optional<State> cover;
    Joiner joiner(terms);
    for (State& state : states) {
        const auto isWorthKeeping = [&] {
            const bool isNew = patterns.insert(nullPattern(terms, state)).second;
            return kept.size() + 1 < limit && (isNew || kept.size() < shortest);
        };
        if (!state.doubtful && (!isCrowded || isWorthKeeping()))
            kept.push_back(std::move(state));
        else if (cover)
            joiner.join(*cover, state);
        else
            cover = std::move(state);
    }
    if (cover) kept.push_back(std::move(*cover));
    states = std::move(kept);
}

} // namespace jhorn::heapmodel::contracts
