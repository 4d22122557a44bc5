#include "horn/terms/terms.hpp"

#include <bit>
#include <unordered_set>

namespace jhorn::horn {
namespace {

constexpr std::uint32_t largestTreeSize = 1U << 20U;

std::uint64_t hashOf(const Node& node) {
    std::uint64_t hash = mixed(mixed(static_cast<std::uint64_t>(node.kind), node.divisor), node.linear.constant);
    for (const Summand& summand : node.linear.summands)
        hash = mixed(mixed(hash, summand.variable), summand.coefficient);
    for (const Term child : node.children) hash = mixed(hash, child);
    return hash;
}

Term constantFormula(bool value) {
    return value ? truth : falsity;
}

} // namespace

Terms::Terms() {
    append({Kind::False});
    append({Kind::True});
}

Term Terms::newBool(std::string name) {
    return append({.kind = Kind::BoolVariable, .name = std::move(name)});
}

Term Terms::newInt(std::string name) {
    return append({.kind = Kind::IntVariable, .name = std::move(name)});
}

Term Terms::quotient(Linear dividend, Integer divisor) {
    return intern({.kind = Kind::Quotient, .linear = std::move(dividend), .divisor = divisor});
}

Term Terms::atMost(const Linear& a, const Linear& b) {
    Linear difference = a - b;
    if (difference.isConstant()) return constantFormula(difference.constant <= 0);
    const Integer factor = difference.commonFactor();
    difference.divideCoefficients(factor);
    difference.constant = -floorDivide(-difference.constant, factor);
    return intern({Kind::AtMostZero, std::move(difference)});
}

Term Terms::equal(const Linear& a, const Linear& b) {
    Linear difference = a - b;
    if (difference.isConstant()) return constantFormula(difference.constant == 0);
    const Integer factor = difference.commonFactor() * (difference.summands.back().coefficient < 0 ? -1 : 1);
    if (difference.constant % factor != 0) return falsity;
    difference.divideCoefficients(factor);
    difference.constant /= factor;
    return intern({Kind::Zero, std::move(difference)});
}

Term Terms::within(const Linear& value, const Interval& range) {
    if (range.isEmpty()) return falsity;
    // Bounds near infinity come from giving up; leaving them out only weakens the formula.
    const auto usable = [](Integer bound) { return magnitude(bound) < infinity / 8; };
    if (range.isPoint() && usable(range.low)) return equal(value, range.low);
    return all(
        {usable(range.low) ? atMost(range.low, value) : truth, usable(range.high) ? atMost(value, range.high) : truth});
}

Term Terms::negation(Term formula) {
    const Node& node = nodes_[formula];
    switch (node.kind) {
    case Kind::False: return truth;
    case Kind::True: return falsity;
    case Kind::Not: return node.children[0];
    case Kind::AtMostZero: return atMost(1, node.linear);
    default: return intern({.kind = Kind::Not, .children = {formula}});
    }
}

Term Terms::choice(Term condition, Term ifTrue, Term ifFalse) {
    if (ifTrue == ifFalse) return ifTrue;
    return any({all({condition, ifTrue}), all({negation(condition), ifFalse})});
}

/// Nested junctions stay nested: flattening a long chain link by link would take quadratic time.
Term Terms::junction(Kind kind, std::vector<Term> formulas) {
    const Term neutral = constantFormula(kind == Kind::And);
    const Term decisive = negation(neutral);
    if (std::ranges::find(formulas, decisive) != formulas.end()) return decisive;
    std::erase(formulas, neutral);
    formulas.erase(std::unique(formulas.begin(), formulas.end()), formulas.end());
    if (formulas.size() <= 1) return formulas.empty() ? neutral : formulas[0];
    if (formulas.size() == 2 && treeSize(formulas[0]) <= 2 && negation(formulas[0]) == formulas[1]) return decisive;
    return intern({.kind = kind, .children = std::move(formulas)});
}

Term Terms::intern(Node node) {
    if (2 * nodes_.size() >= slots_.size()) growSlots();
    const auto hash = static_cast<std::uint32_t>(hashOf(node));
    std::size_t index = hash & (slots_.size() - 1);
    for (; slots_[index].term != falsity; index = (index + 1) & (slots_.size() - 1))
        if (slots_[index].hash == hash && nodes_[slots_[index].term] == node) return slots_[index].term;
    slots_[index] = {hash, append(std::move(node))};
    return slots_[index].term;
}

void Terms::growSlots() {
    std::vector<Slot> slots(std::bit_ceil(4 * nodes_.size()));
    for (const Slot& slot : slots_) {
        if (slot.term == falsity) continue;
        std::size_t index = slot.hash & (slots.size() - 1);
        while (slots[index].term != falsity) index = (index + 1) & (slots.size() - 1);
        slots[index] = slot;
    }
    slots_ = std::move(slots);
}

Term Terms::append(Node node) {
    std::uint32_t size = 1;
    for (const Term child : node.children) size = std::min(size + treeSizes_[child], largestTreeSize);
    treeSizes_.push_back(size);
    nodes_.push_back(std::move(node));
    return static_cast<Term>(nodes_.size() - 1);
}

std::vector<Term> Terms::partsOf(std::vector<Term> roots) const {
    std::vector<Term> parts;
    std::unordered_set<Term> seen;
    while (!roots.empty()) {
        const Term term = roots.back();
        roots.pop_back();
        if (!seen.insert(term).second) continue;
        parts.push_back(term);
        const Node& node = nodes_[term];
        roots.insert(roots.end(), node.children.begin(), node.children.end());
        for (const Summand& summand : node.linear.summands) roots.push_back(summand.variable);
    }
    std::ranges::sort(parts);
    return parts;
}

std::vector<Term> Terms::variablesOf(std::vector<Term> roots) const {
    std::vector<Term> parts = partsOf(std::move(roots));
    std::erase_if(parts, [this](Term part) { return !nodes_[part].isVariable(); });
    return parts;
}

std::vector<Term> Terms::conjunctsOf(Term formula) const {
    std::vector<Term> conjuncts;
    for (std::vector<Term> pending{formula}; !pending.empty();) {
        const Term term = pending.back();
        pending.pop_back();
        const Node& node = nodes_[term];
        if (node.kind == Kind::And) pending.insert(pending.end(), node.children.rbegin(), node.children.rend());
        if (node.kind != Kind::And && term != truth) conjuncts.push_back(term);
    }
    return conjuncts;
}

Term Terms::replace(Term formula, std::span<const Term> from, std::span<const Term> to) {
    std::unordered_map<Term, Term> image;
    for (std::size_t i = 0; i < from.size(); ++i) image.emplace(from[i], to[i]);
    for (const Term part : partsOf({formula})) {
        if (image.contains(part)) continue;
        const Node& node = nodes_[part];
        Linear linear = node.linear.constant;
        for (const Summand& summand : node.linear.summands)
            linear = linear + Linear::of(image.at(summand.variable)) * summand.coefficient;
        std::vector<Term> children = node.children;
        for (Term& child : children) child = image.at(child);
        switch (node.kind) {
        case Kind::Quotient: image[part] = quotient(std::move(linear), node.divisor); break;
        case Kind::AtMostZero: image[part] = atMost(linear, 0); break;
        case Kind::Zero: image[part] = equal(linear, 0); break;
        case Kind::Not: image[part] = negation(children[0]); break;
        case Kind::And:
        case Kind::Or: image[part] = junction(node.kind, std::move(children)); break;
        default: image[part] = part;
        }
    }
    return image.at(formula);
}

} // namespace jhorn::horn
