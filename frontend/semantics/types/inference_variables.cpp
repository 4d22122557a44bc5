// Bounds on inference variables (JLS 18.3) and their resolution (18.4).
//
// An equality is solved by unification, so a variable has at most one instance and otherwise only lower and upper
// bounds. Each new bound is compared with the variable's other bounds at once. Every change goes on a trail, so that
// trying an overload costs no copy.

#include "frontend/semantics/types/relations.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace jhorn::frontend::semantics {
namespace {

bool isUnknown(const Type* type) {
    return pruned(type)->kind == TypeKind::Inference;
}

bool hasBound(const TypeList& bounds, const Type* bound) {
    return std::ranges::any_of(bounds, [&](const Type* known) { return identical(known, bound); });
}

TypeList dependencies(const Type* unknown) {
    TypeList found;
    for (const Type* bound : unknown->variable->uppers) collectUnknowns(bound, found);
    for (const Type* bound : unknown->variable->lowers) collectUnknowns(bound, found);
    return found;
}

/// Tarjan's algorithm, stopped at its first component: variables that depend on each other and on nothing else.
class FirstComponent {
public:
    TypeList from(const Type* unknown) {
        visit(unknown);
        return component_;
    }

private:
    std::size_t visit(const Type* unknown) {
        const auto [known, isNew] = numbers_.emplace(unknown, stack_.size());
        const std::size_t number = known->second;
        if (!isNew) return number;
        stack_.push_back(unknown);
        std::size_t lowest = number;
        for (const Type* next : dependencies(unknown)) {
            lowest = std::min(lowest, visit(next));
            if (!component_.empty()) return lowest;
        }
        if (lowest == number) component_.assign(stack_.begin() + static_cast<std::ptrdiff_t>(number), stack_.end());
        return lowest;
    }

    std::unordered_map<const Type*, std::size_t> numbers_;
    TypeList stack_;
    TypeList component_;
};

} // namespace

TypeList Relations::newUnknowns(const TypeList& parameters, const TypeList& bounds) {
    TypeList unknowns;
    for (const Type* parameter : parameters) {
        unknowns.push_back(types_.newVariable(TypeKind::Inference, parameter->variable->name));
    }
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
        isSubtype(unknowns[i], types_.substitute(bounds[i], parameters, unknowns));
    }
    return unknowns;
}

TypeList Relations::newUnknowns(const TypeList& parameters) {
    TypeList bounds;
    for (const Type* parameter : parameters) bounds.push_back(parameter->variable->upper);
    return newUnknowns(parameters, bounds);
}

void Relations::undo(std::size_t mark) {
    for (; trail_.size() > mark; trail_.pop_back()) {
        TypeVariable& variable = *trail_.back().variable;
        switch (trail_.back().change) {
        case Change::Upper: variable.uppers.pop_back(); break;
        case Change::Lower: variable.lowers.pop_back(); break;
        case Change::Instance: variable.instance = nullptr; break;
        }
    }
}

/// Two supertypes of one type give the same arguments to a generic class that they share.
bool Relations::agreeOnArguments(const Type* left, const Type* right) {
    if (left->kind != TypeKind::Class || right->kind != TypeKind::Class) return true;
    if (!left->mentionsInference && !right->mentionsInference) return true;
    for (const ClassSymbol* shared : commonClasses({left, right})) {
        const TypeList& ofLeft = classes_.asSuper(left, *shared)->arguments;
        const TypeList& ofRight = classes_.asSuper(right, *shared)->arguments;
        for (std::size_t i = 0; i < std::min(ofLeft.size(), ofRight.size()); ++i) {
            if (ofLeft[i]->kind == TypeKind::Wildcard || ofRight[i]->kind == TypeKind::Wildcard) continue;
            if (!isSame(ofLeft[i], ofRight[i])) return false;
        }
    }
    return true;
}

bool Relations::addUpper(const Type* unknown, const Type* bound) {
    TypeVariable& variable = *unknown->variable;
    if (hasBound(variable.uppers, bound)) return true;
    const TypeList uppers = variable.uppers;
    const TypeList lowers = variable.lowers;
    variable.uppers.push_back(bound);
    trail_.push_back({&variable, Change::Upper});
    if (isUnknown(bound) && !addLower(bound, unknown)) return false;
    return std::ranges::all_of(lowers, [&](const Type* lower) { return isSubtypeUnchecked(lower, bound); }) &&
           std::ranges::all_of(uppers, [&](const Type* upper) { return agreeOnArguments(pruned(upper), bound); });
}

bool Relations::addLower(const Type* unknown, const Type* bound) {
    TypeVariable& variable = *unknown->variable;
    if (hasBound(variable.lowers, bound)) return true;
    const TypeList uppers = variable.uppers;
    variable.lowers.push_back(bound);
    trail_.push_back({&variable, Change::Lower});
    return std::ranges::all_of(uppers, [&](const Type* upper) { return isSubtypeUnchecked(bound, upper); });
}

bool Relations::bind(const Type* unknown, const Type* instance) {
    TypeList mentioned;
    collectUnknowns(instance, mentioned);
    if (contains(mentioned, unknown)) return false;
    TypeVariable& variable = *unknown->variable;
    variable.instance = instance;
    trail_.push_back({&variable, Change::Instance});
    // A bound variable gains no more bounds, so these lists stay as they are.
    return std::ranges::all_of(variable.lowers,
                               [&](const Type* lower) { return isSubtypeUnchecked(lower, instance); }) &&
           std::ranges::all_of(variable.uppers, [&](const Type* upper) { return isSubtypeUnchecked(instance, upper); });
}

TypeList Relations::withDependencies(TypeList unknowns) {
    std::unordered_set<const Type*> seen(unknowns.begin(), unknowns.end());
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
        for (const Type* next : dependencies(unknowns[i])) {
            if (seen.insert(next).second) unknowns.push_back(next);
        }
    }
    return unknowns;
}

TypeList Relations::properBounds(const TypeList& bounds) {
    TypeList proper;
    for (const Type* bound : bounds) {
        if (isProper(bound) && !hasBound(proper, bound)) proper.push_back(types_.instantiate(bound));
    }
    return proper;
}

/// One round: all that have a proper lower bound, or if none has, all that have a proper upper bound, or else all.
bool Relations::resolveFromBounds(const TypeList& unknowns) {
    std::vector<std::pair<const Type*, const Type*>> choices;
    for (const Type* unknown : unknowns) {
        const TypeList lowers = properBounds(unknown->variable->lowers);
        if (!lowers.empty()) choices.emplace_back(unknown, leastUpperBound(lowers));
        if (lowers.size() > 1) ++guesses_;
    }
    for (const bool needsBound : {true, false}) {
        if (!choices.empty()) break;
        for (const Type* unknown : unknowns) {
            const TypeList uppers = properBounds(unknown->variable->uppers);
            if (needsBound && uppers.empty()) continue;
            choices.emplace_back(unknown, greatestLowerBound(uppers));
            if (uppers.size() != 1) ++guesses_;
        }
    }
    return std::ranges::all_of(choices, [&](const auto& choice) { return isSame(choice.first, choice.second); });
}

/// For a variable that is bounded by itself, as in `T extends Comparable<T>`, and has nothing else to go by.
bool Relations::resolveToFreshVariable(const Type* unknown) {
    if (!properBounds(unknown->variable->lowers).empty()) return false;
    TypeList uppers = unknown->variable->uppers;
    std::erase_if(uppers, isUnknown);
    const Type* fresh = types_.newVariable(TypeKind::Variable, unknown->variable->name);
    fresh->variable->upper = greatestLowerBound(uppers);
    return bind(unknown, fresh);
}

bool Relations::resolveTogether(const TypeList& unknowns) {
    {
        Attempt attempt(*this);
        if (attempt.keepIf(resolveFromBounds(unknowns))) return true;
    }
    ++guesses_;
    return std::ranges::any_of(unknowns, [&](const Type* unknown) {
        Attempt attempt(*this);
        return attempt.keepIf(resolveToFreshVariable(unknown));
    });
}

bool Relations::resolve(const TypeList& unknowns) {
    for (const Type* unknown : unknowns) {
        for (TypeList left; collectUnknowns(unknown, left), !left.empty(); left.clear()) {
            if (!resolveTogether(FirstComponent().from(left.front()))) return false;
        }
    }
    return true;
}

} // namespace jhorn::frontend::semantics
