// Guessing facts about what a loop changes, and dropping those that do not hold on entry or after a round.
#include "solver/symbolic/execution/loop_summary.hpp"
#include "solver/symbolic/terms/text_facts.hpp"

namespace jhorn::solver::symbolic {
namespace {

constexpr std::size_t mostBounds = 6;
constexpr std::size_t mostRelated = 5;

using Quantities = std::vector<Value>;

} // namespace

/// One for each changing location. A reference that is no String counts as 0, and null as -1. If texts count,
/// those of the locations that get new Strings follow; what is no String has an empty one.
Quantities LoopSummary::quantitiesOf(const State& state) {
    Quantities quantities;
    for (const auto& [location, changing] : changing_) {
        const Value value = read(state, location, changing.type);
        if (changing.type != Type::Ref) {
            quantities.push_back(value);
            continue;
        }
        std::vector<Case> lengths = terms_.casesOf(value);
        for (auto& [guard, target] : lengths) {
            const std::optional<Value> text = state.heap.textAt(world_.addresses, target.bits);
            // A text too long to exist has a negative length, and its run has ended.
            target = text ? terms_.binary(Operator::And, world_.sequences.length(*text), integer(INT32_MAX))
                          : integer(target.is(0) ? -1 : 0);
        }
        quantities.push_back(terms_.choose(lengths));
    }
    for (const auto& [location, changing] : changing_)
        if (sought_ && changing.newString) quantities.push_back(state.textOf(read(state, location, Type::Ref), world_));
    return quantities;
}

void LoopSummary::guessFacts(const State& after) {
    facts_.emplace();
    const Quantities general = quantitiesOf(general_);
    const Quantities next = quantitiesOf(after);
    const Quantities initial = quantitiesOf(entry_);
    std::vector<std::size_t> related;
    std::size_t index = 0;
    for (auto each = changing_.begin(); each != changing_.end(); ++each, ++index) {
        guessValues(index, initial[index], next[index]);
        if (each->first.place == Location::Place::Element || general[index].type == Type::Bool) continue;
        guessBounds(index, initial[index], general[index]);
        if (general[index].type == Type::Int && related.size() < mostRelated) related.push_back(index);
    }
    if (effortOnFacts_ > 0 && !sought_) guessRelations(related, initial);
    for (; index < initial.size(); ++index) guessText(index, initial[index]);
}

void LoopSummary::guessText(std::size_t index, Value initial) {
    for (const char16_t character : sought_.value_or(u""))
        facts_->emplace_back(
            [=, this](const Quantities& q) { return surelyLacks(world_.sequences, terms_, q[index], character); },
            true);
    facts_->emplace_back(
        [=, this](const Quantities& q) { return surelyBeginsWith(world_.sequences, terms_, q[index], initial); }, true);
}

/// One stays below another, or a sum or difference of two or three keeps its value.
void LoopSummary::guessRelations(std::span<const std::size_t> related, const Quantities& initial) {
    const auto guessConstant = [&](const Claim& expression) {
        facts_->emplace_back(
            [=, this, start = expression(initial)](const Quantities& q) { return terms_.equal(expression(q), start); });
    };
    for (const std::size_t a : related)
        for (const std::size_t b : related) {
            if (a != b) facts_->emplace_back([=, this](const Quantities& q) { return terms_.lessEqual(q[a], q[b]); });
            if (a >= b) continue;
            guessConstant([=, this](const Quantities& q) { return terms_.add(q[a], q[b]); });
            guessConstant([=, this](const Quantities& q) { return terms_.subtract(q[a], q[b]); });
            for (const std::size_t c : related)
                if (c != a && c != b)
                    guessConstant(
                        [=, this](const Quantities& q) { return terms_.subtract(terms_.add(q[a], q[b]), q[c]); });
        }
}

/// It stays on one side of its first value, of zero, or of something unchanging that the round compares it with.
void LoopSummary::guessBounds(std::size_t index, Value initial, Value general) {
    const auto isQuantity = [&](Value value) {
        if (value.isConstant()) return false;
        const Term& term = terms_[value.term];
        return value == general ||
               (term.is(Operator::Add) && term.arguments[0] == general && term.arguments[1].isConstant());
    };
    std::set<Value> bounds{initial, constantOf(general.type, 0)};
    for (TermId id = firstOfRound_; id < terms_.size() && bounds.size() < mostBounds; ++id) {
        const Term& term = terms_[id];
        if (term.kind != Kind::Binary || !ir::isComparison(term.op)) continue;
        for (const int side : {0, 1})
            if (const Value other = term.arguments[1 - side]; isQuantity(term.arguments[side]) && isUnchanging(other))
                bounds.insert(other);
    }
    for (const Value bound : bounds)
        for (const Operator op : {Operator::Less, Operator::LessEqual}) {
            facts_->emplace_back([=, this](const Quantities& q) { return terms_.binary(op, q[index], bound); });
            facts_->emplace_back([=, this](const Quantities& q) { return terms_.binary(op, bound, q[index]); });
        }
}

/// Of the terms made in the round, only the simplest are looked into.
bool LoopSummary::isUnchanging(Value value) const {
    const auto isOld = [&](Value each) { return each.isConstant() || each.term < firstOfRound_; };
    return isOld(value) ||
           (terms_[value.term].kind != Kind::Input && std::ranges::all_of(terms_[value.term].arguments, isOld));
}

/// It keeps its first value, or takes only that and the unchanging values that a round assigns.
void LoopSummary::guessValues(std::size_t index, Value initial, Value next) {
    std::set<Value> values{initial};
    std::vector<Value> pending{next};
    for (std::size_t done = 0; done < pending.size() && values.size() < mostBounds && done < 4 * mostBounds; ++done) {
        const Value value = pending[done];
        if (isUnchanging(value))
            values.insert(value);
        else if (const Term& term = terms_[value.term]; term.kind == Kind::Select && term.type != Type::Bool)
            pending.insert(pending.end(), {term.arguments[1], term.arguments[2]});
    }
    if (values.size() > 1)
        facts_->emplace_back([=, this](const Quantities& q) { return terms_.identical(q[index], initial); });
    facts_->emplace_back([=, this](const Quantities& q) {
        Value any = truth(false);
        for (const Value value : values) any = terms_.either(any, terms_.identical(q[index], value));
        return any;
    });
}

/// Leaves only facts that are proved to hold. True if it dropped any.
bool LoopSummary::dropFactsFailingIn(const State& state) {
    if (std::clock() > until_) throw OutOfTime();
    const Quantities quantities = quantitiesOf(state);
    Claims claims;
    for (const Fact& fact : *facts_) {
        const Value claim = fact(quantities);
        if (!world_.knowledge.moveTo(world_.paths.extend(state.path, negated(claim))))
            claims.proved.insert(claim);
        else if (!claim.isConstant() && effortOnFacts_ > 0 && fact.isOnText == sought_.has_value())
            claims.open.insert(claim);
    }
    for (const Value claim : std::set(claims.open)) settle(claims, {claim}, state.path, 0);
    while (!claims.open.empty() && settle(claims, claims.open, state.path, effortOnFacts_)) continue;
    for (const Value claim : std::set(claims.open)) settle(claims, {claim}, state.path, effortOnFacts_);
    return std::erase_if(*facts_, [&](const Fact& fact) { return !claims.proved.contains(fact(quantities)); }) > 0;
}

/// Proves all of the chosen claims, or refutes at least one, or returns false.
bool LoopSummary::settle(Claims& claims, const std::set<Value>& chosen, Path* path, Effort effort) {
    if (std::clock() > until_) throw OutOfTime();
    Value all = truth(true);
    for (const Value claim : chosen) all = terms_.both(all, claim);
    if (all.isConstant()) return false;
    const Solution violation = world_.feasibility.refute(world_.paths.extend(path, negated(all)), entry_.path, effort);
    if (violation.status == Status::Undecided) return false;
    Evaluator& evaluator = world_.feasibility.evaluator;
    if (violation.model)
        evaluator.use(violation.model);
    else
        claims.proved.insert(chosen.begin(), chosen.end());
    std::vector<Value> settled;
    for (const Value claim : chosen)
        if (!violation.model || !evaluator.holds(claim)) settled.push_back(claim);
    for (const Value claim : settled) claims.open.erase(claim);
    return true;
}

} // namespace jhorn::solver::symbolic
