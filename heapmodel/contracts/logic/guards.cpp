#include "heapmodel/contracts/logic/guards.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

/// Drops from `guard` a literal that it does not need beside `other`.
bool shorten(Guard& guard, const Guard& other) {
    auto opposite = guard.literals.end();
    for (const Literal literal : other.literals) {
        const auto found = std::ranges::lower_bound(guard.literals, literal.atom, {}, &Literal::atom);
        if (found == guard.literals.end() || found->atom != literal.atom) return false;
        if (found->holds != literal.holds && std::exchange(opposite, found) != guard.literals.end()) return false;
    }
    if (opposite == guard.literals.end()) return false;
    guard.literals.erase(opposite);
    return true;
}

} // namespace

bool Guard::isWeakerThan(const Guard& other) const {
    return std::ranges::includes(other.literals, literals);
}

bool Guard::weakenTo(const Guard& other) {
    return std::erase_if(literals, [&](Literal one) { return !std::ranges::binary_search(other.literals, one); }) > 0;
}

Guard guardOf(const Conditions& conditions, const std::function<bool(Literal)>& keeps) {
    Guard guard;
    for (const Fact& fact : conditions.facts())
        if (fact.isChoice() && keeps(fact.literal)) guard.literals.push_back(fact.literal);
    std::ranges::sort(guard.literals);
    return guard;
}

Conditions conditionsOf(Terms& terms, const Guard& guard) {
    Conditions conditions;
    for (const Literal literal : guard.literals) conditions.assume(terms, {literal, Fact::Role::Chosen});
    return conditions;
}

void addAlternative(std::vector<Guard>& alternatives, Guard guard) {
    do {
        if (std::ranges::any_of(alternatives, [&](const Guard& other) { return other.isWeakerThan(guard); })) return;
    } while (std::ranges::any_of(alternatives, [&](const Guard& other) { return shorten(guard, other); }));

    std::vector<Guard> shortened;
    for (Guard& other : std::exchange(alternatives, {})) {
        if (guard.isWeakerThan(other)) continue;
        (shorten(other, guard) ? shortened : alternatives).push_back(std::move(other));
    }
    alternatives.push_back(std::move(guard));
    for (Guard& other : shortened) addAlternative(alternatives, std::move(other));
}

} // namespace jhorn::heapmodel::contracts
