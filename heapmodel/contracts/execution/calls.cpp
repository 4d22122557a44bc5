// Bi-abduction at a call. Each requirement of the callee is said in the caller's terms, and what the caller cannot show
// becomes its own requirement. Each outcome whose conditions can hold is one way to go on: its writes are applied, and
// every other cell passes through as the frame.
#include "heapmodel/contracts/execution/calls.hpp"

#include "heapmodel/contracts/execution/abduction.hpp"
#include "heapmodel/contracts/execution/access.hpp"
#include "heapmodel/contracts/execution/doubts.hpp"
#include "heapmodel/contracts/execution/library.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/logic/structures.hpp"
#include "heapmodel/contracts/logic/witness.hpp"
#include "heapmodel/contracts/words/wording.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;

class Application {
public:
    Application(Analysis& analysis, const State& state, const CallSite& call, const Contract& contract)
        : analysis_(analysis), terms_(analysis.terms), state_(state), call_(call), contract_(contract) {}

    Continuations run();

private:
    [[nodiscard]] bool isRecursive() const {
        return std::ranges::count(analysis_.surroundings.cycle, call_.callee) != 0;
    }
    void follow(const Outcome& outcome);
    bool assumeConditions(State& state, Substitution& substitute, const Outcome& outcome, bool& isSure);
    void excuse(State& state, Substitution& substitute, const Outcome& outcome, TermId guessedNull);
    void applyEffects(State& state, Substitution& substitute, const State& effects);
    [[nodiscard]] bool isNeededBySureOutcome(const Requirement& requirement) const;
    bool isPlainlyMet(const Requirement& requirement);
    std::optional<Guesses> assumeGuard(State& state, Substitution& substitute, const Guard& guard,
                                       Fact::Role roleInCallee);
    void meet(const Requirement& requirement, const Guard& guard, bool doubtful);
    void test(const Hazard& hazard);
    void goOnBlindly(State state);

    Analysis& analysis_;
    Terms& terms_;
    const State& state_;
    const CallSite& call_;
    const Contract& contract_;
    Continuations continuations_;
    /// The one outcome that the call has, if the caller's state settles that.
    const Outcome* sure_ = nullptr;
    bool foundNull_ = false;
    bool wentOnBlindly_ = false;
};

bool Application::assumeConditions(State& state, Substitution& substitute, const Outcome& outcome, bool& isSure) {
    // Without this, a summary of a recursion would cover only what its unrolled cases do not.
    const bool skipsChoices = outcome.state.doubtful && isRecursive();
    Guesses guesses(analysis_, call_, contract_.terms);
    for (const Fact& fact : outcome.state.conditions.facts()) {
        if (!fact.isChoice()) {
            if (!state.conditions.assume(terms_, {substitute(fact.literal), fact.role})) return false;
        } else if (!skipsChoices) {
            const Literal own = substitute(fact.literal);
            const Choice choice = choose(analysis_, state, own, Fact::Role::Chosen);
            if (choice == Choice::Impossible) return false;
            if (choice == Choice::Free || repeatsGuess(terms_, state_, own)) guesses.add(fact, own);
            isSure = isSure && choice == Choice::Forced;
        }
    }
    if (guesses.excuseOutcome()) excuse(state, substitute, outcome, guesses.guessedNull());
    return true;
}

void Application::excuse(State& state, Substitution& substitute, const Outcome& outcome, TermId guessedNull) {
    // A null that only comes back if another value is null is that value, and so becomes a requirement.
    substitute.replaceNulls(guessedNull != ir::none ? guessedNull : terms_.constant(ir::Type::Ref, 0));
    doubtUnfilledArrays(terms_, state, call_.arguments, {});
    const bool isUnchecked = outcome.throws && analysis_.code.methods[call_.callee].checkedExceptions.empty();
    state.strayed |= isUnchecked && !outcome.state.guessed;
}

void Application::applyEffects(State& state, Substitution& substitute, const State& effects) {
    const auto translated = [&](std::vector<TermId> ids) {
        for (TermId& id : ids) id = substitute(id);
        return ids;
    };
    std::vector<Cell> cells = effects.cells;
    for (Cell& cell : cells)
        for (TermId* id : {&cell.place.object, &cell.place.index, &cell.value}) *id = substitute(*id);
    const std::vector<TermId> shared = translated(effects.shared);
    const std::vector<TermId> escaped = translated(effects.escaped);
    const std::vector<TermId> released = translated(effects.released);
    for (const TermId value : translated(effects.vouched)) vouchFor(state, value);
    for (const Resource& resource : effects.open)
        state.open.push_back(
            {substitute(resource.object), analysis_.position, substitute.throughCall(resource.origin)});

    for (const TermId value : released) release(terms_, state, value);
    for (const TermId value : shared) share(terms_, state, value);
    if (!escaped.empty()) escape(terms_, state, escaped);
    for (const Cell& cell : cells) {
        if (terms_[cell.place.object].kind <= Kind::Null) continue;
        if (cell.kind == Cell::Kind::Written)
            write(analysis_, state, cell.place, cell.value);
        else
            writeWeakly(terms_, state, cell.place, cell.value, state.conditions.isNonNull(terms_, cell.value));
    }
    analysis_.steps += cells.size() * (1 + state.cells.size() / 8);
}

void Application::follow(const Outcome& outcome) {
    Continuation next{state_, outcome.throws};
    Substitution substitute(analysis_, next.state, call_, contract_.terms);
    bool isSure = !outcome.state.doubtful && !outcome.state.guessed;
    if (!assumeConditions(next.state, substitute, outcome, isSure)) return;
    if (!outcome.state.values.empty()) next.value = substitute(outcome.state.values.front());
    applyEffects(next.state, substitute, outcome.state);
    next.state.doubtful |= outcome.state.doubtful;
    next.state.strayed |= outcome.state.strayed || (outcome.state.doubtful && outcome.throws);
    next.state.guessed |= outcome.state.guessed;
    if (isSure) {
        sure_ = &outcome;
        continuations_.clear();
    }
    continuations_.push_back(std::move(next));
}

bool Application::isNeededBySureOutcome(const Requirement& requirement) const {
    return std::ranges::any_of(sure_->state.conditions.facts(), [&](const Fact& fact) {
        return fact.role == Fact::Role::Needed &&
               (fact.literal == requirement.literal || standsFor(contract_.terms, requirement.literal, fact.literal));
    });
}

/// Most requirements are met whatever their guards are, or are already asked of every caller.
bool Application::isPlainlyMet(const Requirement& requirement) {
    const TermId reference = contract_.terms.comparedWithNull(requirement.literal.atom);
    if (reference == ir::none || !contract_.terms.isExact(reference)) return false;
    const TermId own = untouchedInCaller(terms_, state_, call_, contract_.terms, reference);
    if (own == ir::none) return false;
    if (state_.conditions.isNonNull(terms_, own)) return true;
    const Literal literal{terms_.isNull(own), false};
    const auto asked = std::ranges::find(analysis_.contract.requirements, literal, &Requirement::literal);
    return asked != analysis_.contract.requirements.end() && asked->isUnconditional() &&
           state_.conditions.find(!literal) == nullptr;
}

/// Nothing if the guard cannot hold.
std::optional<Guesses> Application::assumeGuard(State& state, Substitution& substitute, const Guard& guard,
                                                Fact::Role roleInCallee) {
    Guesses guesses(analysis_, call_, contract_.terms);
    for (const Literal literal : guard.literals) {
        const Literal own = substitute(literal);
        const Choice choice =
            substitute.metNull() ? Choice::Impossible : choose(analysis_, state, own, Fact::Role::Chosen);
        if (choice == Choice::Impossible) return std::nullopt;
        if (choice == Choice::Free) guesses.add({literal, roleInCallee}, own);
    }
    return guesses;
}

void Application::meet(const Requirement& requirement, const Guard& guard, bool doubtful) {
    State state = state_;
    state.doubtful |= doubtful;
    Substitution substitute(analysis_, state, call_, contract_.terms);
    const std::optional<Guesses> guesses = assumeGuard(state, substitute, guard, Fact::Role::Chosen);
    if (!guesses) return;
    // A null is this call's fault only if the callee needs it for sure, in a case that is not too remote.
    const bool mayReturn = !std::ranges::all_of(continuations_, &Continuation::throws);
    const bool excusesNull = doubtful || (state.doubtful && !guesses->isEmpty()) || guesses->excuseArgument(mayReturn);
    const Term& atom = contract_.terms[requirement.literal.atom];
    const TermId reference = substitute(atom.left);
    const TermId other = substitute(atom.right);
    if (substitute.metNull()) return;
    const Use use{[&] { return substitute.throughCall(guard.trace); },
                  [&] { return Wording(contract_.terms, call_.callee).of(requirement.literal); }};
    if (contract_.terms.is(atom.right, Kind::Null)) {
        if (excusesNull && originOfNull(analysis_, state, reference)) vouchFor(state, reference);
        if (!needNonNull(analysis_, state, reference, use) && !doubtful) foundNull_ = true;
        return;
    }
    const bool passesNull = guard.trace && !excusesNull;
    if (needSeparate(analysis_, state, reference, other, passesNull ? use : Use{})) return;
    const bool areSame = state.conditions.implies(terms_, terms_.literal(terms_.equal(reference, other)));
    if (areSame && passesNull) {
        foundNull_ = true;
        return;
    }
    analysis_.noteGap(Gap::Kind::AliasedCall, call_.callee);
    if (areSame) goOnBlindly(std::move(state));
}

void Application::test(const Hazard& hazard) {
    State state = state_;
    // Only the guard's own vagueness counts: the fault is real enough if this call may get there.
    state.doubtful = false;
    Substitution substitute(analysis_, state, call_, contract_.terms);
    const std::optional<Guesses> guesses = assumeGuard(state, substitute, hazard.guard, Fact::Role::Tested);
    if (guesses && !state.doubtful && !state.strayed && !guesses->excuseArgument(true) &&
        hasWitness(terms_, state.conditions))
        passOnHazard(analysis_, state, hazard.isReached);
}

void Application::goOnBlindly(State state) {
    if (std::exchange(wentOnBlindly_, true)) return;
    for (Continuation& next : takeUnknownCall(analysis_, std::move(state), call_))
        continuations_.push_back(std::move(next));
}

Continuations Application::run() {
    for (const Outcome& outcome : contract_.outcomes)
        if (sure_ == nullptr) follow(outcome);
    for (const Requirement& requirement : contract_.requirements) {
        if (isPlainlyMet(requirement)) continue;
        for (const Guard& guard : requirement.guards) meet(requirement, guard, false);
        if (requirement.doubtfulGuard && (sure_ == nullptr || isNeededBySureOutcome(requirement)))
            meet(requirement, *requirement.doubtfulGuard, true);
    }
    for (const Hazard& hazard : contract_.hazards) test(hazard);
    if (continuations_.empty() && contract_.endsProcess) analysis_.contract.endsProcess = true;
    if (contract_.gap) {
        analysis_.noteGap(Gap::Kind::PartialCallee, call_.callee);
        // The path that the callee dropped may be this one.
        if (continuations_.empty() && !foundNull_ && !contract_.endsProcess && !isRecursive()) goOnBlindly(state_);
    }
    return std::move(continuations_);
}

} // namespace

Continuations takeCall(Analysis& analysis, const State& state, const CallSite& call) {
    if (std::optional<Continuations> known = takeLibraryCall(analysis, state, call)) return std::move(*known);
    const Contract* contract = analysis.surroundings.contractOf(call.callee);
    if (contract == nullptr) return takeUnknownCall(analysis, state, call);
    Continuations continuations = Application(analysis, state, call, *contract).run();
    if (continuations.empty()) return continuations;
    for (const TermId place : contract->reads)
        if (const TermId own = placeInCaller(analysis, state, call, contract->terms, place); own != ir::none)
            analysis.contract.addRead(own);
    analysis.contract.readsMore |= contract->readsMore;
    return continuations;
}

} // namespace jhorn::heapmodel::contracts
