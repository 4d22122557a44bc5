// Storing terms, and folding those whose arguments are constants or take few values.
#include "solver/symbolic/terms/terms.hpp"

#include "solver/symbolic/terms/ranges.hpp"

namespace jhorn::solver::symbolic {

std::size_t Terms::ByContent::operator()(TermId id) const {
    const Term& term = (*terms)[id];
    std::uint64_t hash = static_cast<unsigned>(term.kind) << 16U | static_cast<unsigned>(term.op) << 8U |
                         static_cast<unsigned>(term.intrinsic);
    for (const Value& argument : term.arguments) {
        hash = (hash ^ (static_cast<std::uint64_t>(argument.bits) + (std::uint64_t{argument.term} << 20U))) *
               0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
    return hash;
}

bool Terms::ByContent::operator()(TermId a, TermId b) const {
    const Term& x = (*terms)[a];
    const Term& y = (*terms)[b];
    return x.kind == y.kind && x.type == y.type && x.op == y.op && x.intrinsic == y.intrinsic &&
           x.arguments == y.arguments && x.arguments[2].type == y.arguments[2].type;
}

Interval Terms::rangeOf(Value value) const {
    if (value.isConstant()) return pointOf(value.type, value.bits);
    return terms_[value.term].range; // That of a Bool term holds both truth values, so negation leaves it alone.
}

std::vector<Case> Terms::casesOf(Value value) const {
    if (value.isConstant()) return {{truth(true), value}};
    return terms_[value.term].cases;
}

std::vector<TermId> Terms::coneOf(std::span<const Value> roots) {
    inCone_.resize(terms_.size());
    std::vector<TermId> cone;
    const auto reach = [&](const Value& value) {
        if (value.isConstant() || inCone_[value.term]) return;
        inCone_[value.term] = true;
        cone.push_back(value.term);
    };
    std::ranges::for_each(roots, reach);
    for (std::size_t next = 0; next < cone.size();) std::ranges::for_each(terms_[cone[next++]].arguments, reach);
    for (const TermId id : cone) inCone_[id] = false;
    std::ranges::sort(cone);
    return cone;
}

Value Terms::input(Type type) {
    terms_.push_back({.kind = Kind::Input, .type = type, .range = wholeOf(type)});
    return valueOf(size() - 1);
}

Value Terms::intrinsic(IntrinsicOp op, Type result, Value first, Value second, Value third) {
    // An inexact result is a constant only where its range is one value.
    if (ir::isInexact(op)) return unfolded(op, result, first, second);
    return fold({.kind = Kind::Intrinsic, .type = result, .intrinsic = op, .arguments = {first, second, third}});
}

Value Terms::unfolded(IntrinsicOp op, Type result, Value first, Value second) {
    return intern({.kind = Kind::Intrinsic, .type = result, .intrinsic = op, .arguments = {first, second}});
}

Value Terms::make(Kind kind, Type result, Value first, Value second, Value third) {
    const Term term{.kind = kind, .type = result, .arguments = {first, second, third}};
    return kind >= Kind::Write ? intern(term) : fold(term);
}

Value Terms::fold(const Term& term) {
    const auto& [a, b, c] = term.arguments;
    if (a.isConstant() && b.isConstant() && c.isConstant())
        return constantOf(term.type, apply(term, {a.bits, b.bits, c.bits}, literals));
    const std::optional<Value> choice = foldCases(term);
    return choice ? *choice : intern(term);
}

/// Computes the term for each combination of its arguments' few values.
std::optional<Value> Terms::foldCases(const Term& term) {
    std::size_t combinations = 1;
    for (const Value& argument : term.arguments)
        if (!argument.isConstant()) combinations *= terms_[argument.term].cases.size();
    if (combinations == 0 || combinations > 2 * mostCases) return std::nullopt;

    std::vector<Case> results;
    for (const Case& a : casesOf(term.arguments[0]))
        for (const Case& b : casesOf(term.arguments[1]))
            for (const Case& c : casesOf(term.arguments[2])) {
                if (term.arguments[0] == term.arguments[1] && a.value != b.value) continue;
                const Bits result = apply(term, {a.value.bits, b.value.bits, c.value.bits}, literals);
                results.push_back({both(both(a.guard, b.guard), c.guard), constantOf(term.type, result)});
            }
    return term.type == Type::Bool ? truthOf(results) : choose(grouped(std::move(results)));
}

Value Terms::intern(const Term& term) {
    const TermId id = size();
    Term& added = terms_.emplace_back(term);
    if (const auto found = unique_.find(id); found != unique_.end()) {
        terms_.pop_back();
        return valueOf(*found);
    }
    const auto& [a, b, c] = term.arguments;
    added.range = symbolic::rangeOf(term, {rangeOf(a), rangeOf(b), rangeOf(c)});
    if (added.range.isPoint()) {
        const Value only = constantOf(term.type, valueAt(term.type, added.range.low));
        terms_.pop_back();
        return only;
    }
    for (const Value& argument : term.arguments)
        if (argument.type == Type::Ref && !argument.isConstant())
            added.depth = std::max(added.depth, terms_[argument.term].depth + 1);
    unique_.insert(id);
    return valueOf(id);
}

} // namespace jhorn::solver::symbolic
