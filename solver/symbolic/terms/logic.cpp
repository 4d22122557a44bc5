// Conjunctions and choices. Merging paths makes many of both, mostly over a few constants.
#include "solver/symbolic/terms/terms.hpp"

#include <map>

namespace jhorn::solver::symbolic {

/// The And behind a value or its negation.
const Term* Terms::asConjunction(Value value) const {
    return !value.isConstant() && terms_[value.term].kind == Kind::And ? &terms_[value.term] : nullptr;
}

/// Simplifies `compound && other` where `other` decides a part of `compound`.
std::optional<Value> Terms::absorb(Value compound, Value other) {
    const Term* conjunction = asConjunction(compound);
    if (conjunction == nullptr) return std::nullopt;
    const bool isNegated = compound.bits != 0;
    for (const int side : {0, 1}) {
        const Value part = conjunction->arguments[side];
        const Value rest = conjunction->arguments[1 - side];
        if (part == negated(other)) return isNegated ? other : truth(false);
        if (part == other) return isNegated ? both(other, negated(rest)) : compound;
        // !(p && r) && !(!p && r) is !r
        const Term* twin = asConjunction(other);
        if (isNegated && twin != nullptr && other.bits != 0)
            for (const int place : {0, 1})
                if (twin->arguments[place] == negated(part) && twin->arguments[1 - place] == rest) return negated(rest);
    }
    return std::nullopt;
}

Value Terms::both(Value a, Value b) {
    if (b < a) std::swap(a, b);
    if (b.isConstant()) return b.bits != 0 ? a : b;
    if (a.term == b.term) return a == b ? a : truth(false);
    if (const auto simpler = absorb(b, a)) return *simpler;
    return intern({.kind = Kind::And, .type = Type::Bool, .arguments = {a, b}});
}

Value Terms::selectBool(Value condition, Value ifTrue, Value ifFalse) {
    if (ifTrue.term == condition.term) ifTrue = truth(ifTrue == condition);
    if (ifFalse.term == condition.term) ifFalse = truth(ifFalse != condition);
    if (ifTrue.isConstant()) return ifTrue.is(1) ? either(condition, ifFalse) : both(negated(condition), ifFalse);
    if (ifFalse.isConstant()) return ifFalse.is(1) ? implies(condition, ifTrue) : both(condition, ifTrue);
    return intern({.kind = Kind::Select, .type = Type::Bool, .arguments = {condition, ifTrue, ifFalse}});
}

Value Terms::selectWithoutCases(Value condition, Value ifTrue, Value ifFalse) {
    if (condition.isConstant()) return condition.is(1) ? ifTrue : ifFalse;
    if (ifTrue == ifFalse) return ifTrue;
    if (condition.bits != 0) return selectWithoutCases(negated(condition), ifFalse, ifTrue);
    if (ifTrue.type == Type::Bool) return selectBool(condition, ifTrue, ifFalse);
    const auto decided = [&](Value value, std::size_t arm) {
        const bool repeats = !value.isConstant() && terms_[value.term].kind == Kind::Select &&
                             terms_[value.term].arguments[0] == condition;
        return repeats ? terms_[value.term].arguments[arm] : value;
    };
    ifTrue = decided(ifTrue, 1);
    ifFalse = decided(ifFalse, 2);
    if (ifTrue == ifFalse) return ifTrue;
    return intern({.kind = Kind::Select, .type = ifTrue.type, .arguments = {condition, ifTrue, ifFalse}});
}

Value Terms::select(Value condition, Value ifTrue, Value ifFalse) {
    if (condition.isConstant() || ifTrue == ifFalse || ifTrue.type == Type::Bool)
        return selectWithoutCases(condition, ifTrue, ifFalse);
    return choose(std::array{Case{condition, ifTrue}, Case{negated(condition), ifFalse}});
}

Value Terms::choose(std::span<const Case> alternatives) {
    const Value last = alternatives.back().value;
    Value chosen = last;
    for (std::size_t index = alternatives.size() - 1; index-- > 0;)
        if (alternatives[index].value != last)
            chosen = selectWithoutCases(alternatives[index].guard, alternatives[index].value, chosen);
    if (chosen.isConstant() || chosen.type == Type::Bool || !terms_[chosen.term].cases.empty()) return chosen;
    std::vector<Case> cases = casesOfChoice(alternatives);
    if (cases.size() == 1) return cases.front().value;
    terms_[chosen.term].cases = std::move(cases);
    return chosen;
}

/// The guards of the rarer outcome make the smaller formula.
Value Terms::truthOf(std::span<const Case> outcomes) {
    const auto holding = std::ranges::count_if(outcomes, [](const Case& outcome) { return outcome.value.is(1); });
    const bool rarer = 2 * holding <= std::ssize(outcomes);
    Value any = truth(false);
    for (const Case& outcome : outcomes)
        if (outcome.value == truth(rarer)) any = either(any, outcome.guard);
    return rarer ? any : negated(any);
}

Value Terms::spelledOut(Value number) {
    const Interval range = rangeOf(number);
    const bool areFew = !range.nan && static_cast<std::uint64_t>(range.high) - range.low < mostCases;
    if (!areFew || !casesOf(number).empty()) return number;
    std::vector<Case> alternatives;
    for (Rank rank = range.low; rank <= range.high; ++rank) {
        const Value value = constantOf(number.type, valueAt(number.type, rank));
        alternatives.push_back({identical(number, value), value});
    }
    return choose(alternatives);
}

/// Empty if the values are not few.
std::vector<Case> Terms::casesOfChoice(std::span<const Case> alternatives) {
    // For each value, the alternatives that can give it and when they do.
    std::map<Bits, std::vector<std::pair<std::size_t, Value>>> sources;
    const Type type = alternatives.back().value.type;
    for (std::size_t index = 0; index < alternatives.size(); ++index) {
        const std::vector<Case> cases = casesOf(alternatives[index].value);
        for (const Case& each : cases) sources[each.value.bits].emplace_back(index, each.guard);
        if (cases.empty() || (sources.size() > mostCases && type != Type::Ref)) return {};
    }

    Value noOther = truth(true);
    for (const Case& other : alternatives.first(alternatives.size() - 1)) noOther = both(noOther, negated(other.guard));
    std::vector<Case> cases;
    for (const auto& [bits, givers] : sources) {
        const auto sameGuard = [&](const auto& giver) { return giver.second == givers.front().second; };
        Value guard = truth(false);
        if (givers.size() == alternatives.size() && std::ranges::all_of(givers, sameGuard))
            guard = givers.front().second;
        else
            for (const auto& [index, when] : givers)
                guard =
                    either(guard, both(index + 1 < alternatives.size() ? alternatives[index].guard : noOther, when));
        if (!guard.is(0)) cases.push_back({guard, constantOf(type, bits)});
    }
    return cases;
}

/// One case for each constant that can occur.
std::vector<Case> Terms::grouped(std::vector<Case> cases) {
    std::ranges::stable_sort(cases, {}, [](const Case& each) { return each.value.bits; });
    std::vector<Case> groups;
    for (const Case& each : cases) {
        if (!groups.empty() && groups.back().value == each.value)
            groups.back().guard = either(groups.back().guard, each.guard);
        else if (!each.guard.is(0))
            groups.push_back(each);
    }
    return groups;
}

} // namespace jhorn::solver::symbolic
