#include "heapmodel/contracts/execution/exits.hpp"

#include "heapmodel/contracts/execution/abduction.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/heap/joining.hpp"
#include "heapmodel/contracts/logic/structures.hpp"
#include "heapmodel/contracts/logic/witness.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

constexpr std::size_t mostPending = 40;
constexpr std::size_t mostReturns = 16;
constexpr std::size_t mostThrows = 3;
constexpr std::size_t mostCells = 48;
constexpr std::size_t mostFacts = 32;
constexpr std::size_t mostAssumed = 4;

/// Only the class of a new exception is kept, so that the paths that throw one can merge.
void simplifyException(Terms& terms, State& state) {
    const TermId exception = state.values.front();
    const auto holdsIt = [&](const Cell& cell) { return cell.value == exception && cell.place.object != exception; };
    if (!terms.is(exception, Kind::Fresh) || std::ranges::any_of(state.cells, holdsIt)) return;
    for (const Cell& cell : state.cells)
        if (cell.place.object == exception && cell.value != exception) share(terms, state, cell.value);
    Term plain = terms[exception];
    plain.serial = 1;
    state.values.front() = terms.add(plain);
    if (std::ranges::count(state.cells, exception, [](const Cell& cell) { return cell.place.object; }) != 0 ||
        hasEscaped(terms, state, exception))
        addToSet(terms, state.escaped, state.values.front());
}

} // namespace

void Exits::noteLeaks(State& state, const std::vector<TermId>& live, bool throws) {
    std::erase_if(state.open, [&](const Resource& resource) {
        if (analysis_.terms.isOld(resource.object) || std::ranges::count(live, resource.object) != 0) return false;
        // A join keeps only what is open on all its paths.
        if (state.strayed || (state.doubtful && throws)) return true;
        const auto earlier = std::ranges::find_if(analysis_.suspects, [&](const Suspect& one) {
            return one.kind == Report::Kind::ResourceLeak && one.position == resource.position;
        });
        const Suspect leak{.kind = Report::Kind::ResourceLeak,
                           .block = analysis_.block,
                           .position = resource.position,
                           .origin = resource.origin,
                           .exit = analysis_.position,
                           .throws = throws};
        const bool isKnown = earlier != analysis_.suspects.end();
        if ((isKnown && (throws || !earlier->throws)) || !hasWitness(analysis_.terms, state.conditions)) return true;
        (isKnown ? *earlier : analysis_.suspects.emplace_back()) = leak;
        return true;
    });
}

void Exits::keepWhatCallersSee(State& state, const std::vector<TermId>& live) {
    Terms& terms = analysis_.terms;
    const bool namesNewObject = std::ranges::any_of(live, [&](TermId object) { return terms.isNew(object); });
    std::erase_if(state.cells, [&](const Cell& cell) {
        return cell.kind == Cell::Kind::Remembered || (terms.is(cell.place.object, Kind::AnyFresh) && !namesNewObject);
    });
    if (state.cells.size() > mostCells) {
        analysis_.noteGap(Gap::Kind::TooLarge);
        forgetOldCells(terms, state, mostCells / 2);
    }
    std::erase_if(state.vouched, [&](TermId value) { return !terms.isExact(value) || terms.is(value, Kind::Null); });

    std::size_t kept = 0;
    std::size_t assumed = 0;
    state.conditions.keepIf(terms, [&](const Fact& fact) {
        const TermId atom = fact.literal.atom;
        const TermId subject = terms.is(atom, Kind::InstanceOf) ? terms[atom].left : terms.comparedWithNull(atom);
        if (!terms.isExact(atom) && std::ranges::count(live, subject) != 0) return true;
        if (fact.role == Fact::Role::Assumed) return terms.isExact(atom) && ++assumed <= mostAssumed;
        const bool matters = fact.isChoice() ? !terms.isVague(atom) : terms.isExact(atom);
        if (matters && ++kept > mostFacts) state.doubtful = true;
        // Its conditions no longer tell all that it needs.
        if (!matters && fact.role == Fact::Role::Needed && terms.isOld(atom)) state.guessed = true;
        return matters && kept <= mostFacts;
    });
}

void Exits::add(State state, bool throws) {
    Terms& terms = analysis_.terms;
    if (throws) simplifyException(terms, state);
    const std::vector<TermId> live = collectGarbage(terms, state);
    noteLeaks(state, live, throws);
    keepWhatCallersSee(state, live);
    std::vector<State>& states = throws ? thrown_ : returned_;
    states.push_back(std::move(state));
    if (states.size() > mostPending) reduce(terms, states, mostPending / 2, mostReturns);
}

void Exits::finish() {
    Terms& terms = analysis_.terms;
    mergeTwins(terms, returned_);
    mergeTwins(terms, thrown_);
    for (State& state : returned_) {
        // A result that is null on this path alone is a null that the method returns.
        if (state.values.empty() || terms[state.values.front()].type != ir::Type::Ref) continue;
        TermId& result = state.values.front();
        if (terms.is(result, Kind::Null)) continue;
        // So is the end of a list or tree at which a callee's search arrived.
        const bool isLink = terms.isOld(result) && chainOf(terms, result).steps > 0;
        if (const Trace origin = originOfNull(analysis_, state, result, isLink))
            result = state.make(terms, {.kind = Kind::Null}, origin);
    }
    const std::size_t returns = std::clamp<std::size_t>(analysis_.stateLimit(), 4, mostReturns);
    reduce(terms, returned_, returns, returns == mostReturns ? returns - 3 : 1);
    reduce(terms, thrown_, std::min(analysis_.stateLimit() / 2 + 1, mostThrows), 1);
    for (State& state : returned_) analysis_.contract.outcomes.push_back({false, std::move(state)});
    for (State& state : thrown_) analysis_.contract.outcomes.push_back({true, std::move(state)});
}

} // namespace jhorn::heapmodel::contracts
