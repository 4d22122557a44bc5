#include "heapmodel/contracts/logic/conditions.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace jhorn::heapmodel::contracts {

using ir::Operator;
using Kind = Term::Kind;

namespace {

bool isBinary(const Term& term, Operator op) {
    return term.kind == Kind::Binary && term.op == op;
}

bool comparesWithEnumConstant(const Terms& terms, const Term& test) {
    if (!isBinary(test, Operator::Equal) || !terms.is(test.right, Kind::Global)) return false;
    const Term& constant = terms[test.right];
    return constant.declaredClass == terms[test.left].declaredClass &&
           terms.declarations().constantCount(constant.declaredClass) > 0 &&
           terms.declarations().finalValue(constant.label).kind == FinalValue::Kind::OwnObject;
}

} // namespace

const Fact* Conditions::find(Literal literal) const {
    const auto found = std::ranges::find(facts_, literal, &Fact::literal);
    return found == facts_.end() ? nullptr : &*found;
}

TermId Conditions::resolve(Terms& terms, TermId id) const {
    if (replacements_.empty() || id == ir::none) return id;
    if (const Term& term = terms[id]; term.kind >= Kind::Load && term.kind <= Kind::Binary) {
        const TermId left = resolve(terms, term.left);
        const TermId right = resolve(terms, term.right);
        if (left != term.left || right != term.right) id = terms.rebuild(term, left, right);
    }
    const auto found = std::ranges::find(replacements_, id, &std::pair<TermId, TermId>::first);
    return found == replacements_.end() ? id : found->second;
}

std::optional<bool> Conditions::lookUp(TermId atom) const {
    const auto found = std::ranges::find(known_, atom, &Literal::atom);
    return found == known_.end() ? std::nullopt : std::optional(found->holds);
}

std::optional<bool> Conditions::decide(Terms& terms, Literal literal) const {
    const std::optional<bool> value = decideResolved(terms, resolve(terms, literal.atom));
    return value ? std::optional(*value == literal.holds) : std::nullopt;
}

bool Conditions::isNonNull(Terms& terms, TermId value) const {
    if (terms[value].type != ir::Type::Ref) return false;
    return terms[value].nonNull || (!terms.isAnonymous(value) && implies(terms, {terms.isNull(value), false}));
}

std::optional<bool> Conditions::decideResolved(Terms& terms, TermId formula) const {
    const Term& term = terms[formula];
    if (term.kind == Kind::Constant) return term.bits != 0;
    if (const std::optional<bool> known = lookUp(formula)) return known;
    if (term.kind == Kind::InstanceOf) return decideClass(terms, term);
    if (term.kind == Kind::SameText) return decideText(terms, term);
    if (term.kind != Kind::Binary) return std::nullopt;
    if (terms[term.left].type == ir::Type::Ref)
        return isLastConstantLeft(terms, term) ? std::optional(true) : std::nullopt;
    if (terms[term.left].type == ir::Type::Bool) return decideLogic(terms, term);
    return ir::isIntegral(terms[term.left].type) ? decideOrder(terms, term) : std::nullopt;
}

std::optional<bool> Conditions::decideLogic(Terms& terms, const Term& term) const {
    const std::optional<bool> left = decideResolved(terms, term.left);
    const std::optional<bool> right = decideResolved(terms, term.right);
    if (term.op == Operator::Xor) return left && right ? std::optional(*left != *right) : std::nullopt;
    const bool decisive = term.op == Operator::Or;
    if (left == decisive || right == decisive) return decisive;
    return left && right ? std::optional(!decisive) : std::nullopt;
}

std::optional<bool> Conditions::decideOrder(Terms& terms, const Term& term) const {
    const ir::Range left = rangeOf(terms, term.left, 1);
    const ir::Range right = rangeOf(terms, term.right, 1);
    const bool areNumbers = terms.is(term.left, Kind::Constant) || terms.is(term.right, Kind::Constant);
    const auto less = [&](TermId below, TermId above) {
        return areNumbers ? std::nullopt : lookUp(terms.binary(Operator::Less, below, above));
    };
    if (term.op == Operator::Less) {
        if (left.max < right.min) return true;
        if (left.min >= right.max || less(term.right, term.left) == true) return false;
        // Nothing wraps round here, since the smaller number is not the largest.
        if (const Term& sum = terms[term.right]; isBinary(sum, Operator::Add) && terms.is(sum.right, Kind::Constant) &&
                                                 terms[sum.right].bits == 1 && less(sum.left, term.left) == true)
            return false;
        if (less(term.right, term.left) == false && lookUp(terms.equal(term.left, term.right)) == false) return true;
        return std::nullopt;
    }
    if (left.max < right.min || right.max < left.min) return false;
    if (left.min == right.max && left.max == right.min) return true;
    const std::optional<bool> below = less(term.left, term.right);
    const std::optional<bool> above = less(term.right, term.left);
    if (below == true || above == true) return false;
    return below && above ? std::optional(true) : std::nullopt;
}

std::optional<bool> Conditions::decideClass(const Terms& terms, const Term& test) const {
    const Declarations& classes = terms.declarations();
    for (const Literal& literal : known_) {
        const Term& other = terms[literal.atom];
        if (other.kind != Kind::InstanceOf || other.left != test.left) continue;
        if (!literal.holds) {
            if (other.bits == 0 && classes.isSubtype(test.label, other.label)) return false;
        } else if (test.bits == 0 && classes.isSubtype(other.label, test.label)) {
            return true;
        } else if (other.bits != 0 || classes.areDisjoint(other.label, test.label)) {
            return false;
        }
    }
    return std::nullopt;
}

std::optional<bool> Conditions::decideText(const Terms& terms, const Term& test) const {
    const auto isOtherText = [&](Literal literal) {
        const Term& other = terms[literal.atom];
        return literal.holds && other.kind == Kind::SameText && other.left == test.left &&
               terms.is(other.right, Kind::Constant);
    };
    return terms.is(test.right, Kind::Constant) && std::ranges::any_of(known_, isOtherText) ? std::optional(false)
                                                                                            : std::nullopt;
}

std::size_t Conditions::countExcludedConstants(const Terms& terms, TermId value) const {
    return std::ranges::count_if(known_, [&](Literal literal) {
        const Term& test = terms[literal.atom];
        return !literal.holds && test.left == value && comparesWithEnumConstant(terms, test);
    });
}

bool Conditions::isLastConstantLeft(Terms& terms, const Term& equality) const {
    return comparesWithEnumConstant(terms, equality) &&
           countExcludedConstants(terms, equality.left) + 1 ==
               terms.declarations().constantCount(terms[equality.right].declaredClass) &&
           decideResolved(terms, terms.isNull(equality.left)) == false;
}

bool Conditions::excludesClass(const Terms& terms, TermId value, ir::ClassId type) const {
    if (type == ir::none) return false;
    if (decideClass(terms, {.kind = Kind::InstanceOf, .label = type, .left = value}) == false) return true;
    const ir::CodeBase& code = terms.declarations().code;
    return code.isAbstract[type] && !code.permitted[type].empty() &&
           std::ranges::all_of(code.permitted[type], [&](ir::ClassId one) { return excludesClass(terms, value, one); });
}

bool Conditions::rulesOutAllCases(const Terms& terms) const {
    return std::ranges::any_of(known_, [&](Literal literal) {
        const Term& test = terms[literal.atom];
        if (test.kind == Kind::InstanceOf)
            return excludesClass(terms, test.left, literal.holds ? test.label : terms[test.left].declaredClass);
        return comparesWithEnumConstant(terms, test) &&
               countExcludedConstants(terms, test.left) ==
                   terms.declarations().constantCount(terms[test.right].declaredClass);
    });
}

ir::Range Conditions::rangeOf(const Terms& terms, TermId id, int depth) const {
    const Term& term = terms[id];
    if (term.kind == Kind::Constant) return {term.bits, term.bits};
    ir::Range range = ir::rangeOf(term.type);
    if (term.kind == Kind::Length) range.min = 0;
    if (term.kind == Kind::Least || term.kind == Kind::Greatest) {
        const ir::Range left = rangeOf(terms, term.left, depth - 1);
        const ir::Range right = rangeOf(terms, term.right, depth - 1);
        range = {*terms.compute(term, left.min, right.min), *terms.compute(term, left.max, right.max)};
    }
    if (term.kind == Kind::Binary && terms.is(term.right, Kind::Constant)) {
        const ir::Bits number = terms[term.right].bits;
        if (term.op == Operator::And && number >= 0) range = {0, number};
        if (term.op == Operator::Add) {
            const ir::Range inner = rangeOf(terms, term.left, depth);
            const bool wraps = number > 0 ? inner.max > range.max - number : inner.min < range.min - number;
            if (!wraps) range = {inner.min + number, inner.max + number};
        }
    }
    if (depth < 0) return range;
    for (const Literal& literal : known_) {
        const Term& fact = terms[literal.atom];
        if (!isBinary(fact, Operator::Less) || (fact.left != id && fact.right != id)) continue;
        const ir::Range other = rangeOf(terms, fact.left == id ? fact.right : fact.left, depth - 1);
        const ir::Bits gap = literal.holds ? 1 : 0;
        if ((fact.left == id) == literal.holds)
            range.max = std::min(range.max, std::max(other.max, INT64_MIN + 1) - gap);
        else
            range.min = std::max(range.min, std::min(other.min, INT64_MAX - 1) + gap);
    }
    for (const Literal& literal : known_) {
        const Term& fact = terms[literal.atom];
        if (!isBinary(fact, Operator::Equal) || literal.holds || fact.left != id || range.min >= range.max) continue;
        if (!terms.is(fact.right, Kind::Constant)) continue;
        if (terms[fact.right].bits == range.min)
            ++range.min;
        else if (terms[fact.right].bits == range.max)
            --range.max;
    }
    return range;
}

bool Conditions::assume(Terms& terms, Fact fact) {
    if (const std::optional<bool> known = decide(terms, fact.literal)) return *known;
    const Term& term = terms[fact.literal.atom];
    const bool holds = fact.literal.holds;
    if (isBinary(term, Operator::And) || isBinary(term, Operator::Or)) {
        const auto part = [&](TermId formula) { return Fact{terms.literal(formula, holds), fact.role, fact.block}; };
        if (holds == (term.op == Operator::And))
            return assume(terms, part(term.left)) && assume(terms, part(term.right));
        if (implies(terms, !part(term.left).literal)) return assume(terms, part(term.right));
        if (implies(terms, !part(term.right).literal)) return assume(terms, part(term.left));
    }
    facts_.push_back(fact);
    return record(terms, fact.literal);
}

bool Conditions::remember(const Terms& terms, Literal literal) {
    if (terms.is(literal.atom, Kind::Constant)) return (terms[literal.atom].bits != 0) == literal.holds;
    if (const std::optional<bool> known = lookUp(literal.atom)) return *known == literal.holds;
    known_.push_back(literal);
    return true;
}

bool Conditions::record(Terms& terms, Literal literal) {
    literal = terms.literal(resolve(terms, literal.atom), literal.holds);
    const Term& term = terms[literal.atom];
    if (literal.holds && isBinary(term, Operator::Equal) && !ir::isFloating(terms[term.left].type))
        return unify(terms, term.left, term.right);
    const bool showsObject = literal.holds && (term.kind == Kind::InstanceOf || term.kind == Kind::SameText);
    const auto isObject = [&](TermId part) {
        return !showsObject || part == ir::none || remember(terms, {terms.isNull(part), false});
    };
    return remember(terms, literal) && isObject(term.left) && isObject(term.right);
}

/// The simpler term stays, so a term is never replaced by one that holds it.
bool Conditions::addReplacement(Terms& terms, TermId first, TermId second) {
    first = resolve(terms, first);
    second = resolve(terms, second);
    if (const Term& known = terms[terms.equal(first, second)]; known.kind == Kind::Constant) return known.bits != 0;
    const auto weight = [&](TermId id) {
        return std::tuple(terms[id].kind > Kind::Null, !terms.is(id, Kind::Global), terms.size(id), !terms[id].nonNull,
                          id);
    };
    const auto [kept, replaced] = weight(first) < weight(second) ? std::pair(first, second) : std::pair(second, first);
    if (terms[replaced].nonNull) known_.push_back({terms.isNull(kept), false});
    for (auto& [from, to] : replacements_)
        if (to == replaced) to = kept;
    replacements_.emplace_back(replaced, kept);
    return true;
}

bool Conditions::unify(Terms& terms, TermId first, TermId second) {
    // Small terms first, since they may be parts of the others.
    std::vector<std::pair<TermId, TermId>> equalities = std::exchange(replacements_, {});
    equalities.emplace_back(first, second);
    std::ranges::stable_sort(
        equalities, {}, [&](const auto& pair) { return std::max(terms.size(pair.first), terms.size(pair.second)); });
    for (const auto& [one, other] : equalities)
        if (!addReplacement(terms, one, other)) return false;
    return std::ranges::all_of(std::exchange(known_, {}), [&](Literal literal) {
        return remember(terms, terms.literal(resolve(terms, literal.atom), literal.holds));
    });
}

bool Conditions::keepIf(Terms& terms, const std::function<bool(const Fact&)>& keeps) {
    if (std::erase_if(facts_, std::not_fn(keeps)) == 0) return false;
    known_.clear();
    replacements_.clear();
    for (const Fact& fact : facts_) record(terms, fact.literal);
    return true;
}

} // namespace jhorn::heapmodel::contracts
