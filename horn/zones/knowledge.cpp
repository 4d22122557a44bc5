#include "horn/zones/knowledge.hpp"

#include <utility>

namespace jhorn::horn {
namespace {

constexpr int mostRounds = 4;
/// Larger ones stem from the line through any two points.
constexpr Integer largestCoefficient = 1024;

Zone::Difference reversed(const Zone::Difference& difference) {
    return {difference.right, difference.left, -difference.most};
}

/// Each side is a conjunction that ends in an equation.
bool isSelection(const Terms& terms, const Node& node) {
    return node.kind == Kind::Or && std::ranges::all_of(node.children, [&](Term side) {
               return terms[side].kind == Kind::And && terms[terms[side].children.back()].kind == Kind::Zero;
           });
}

/// Adds the differences among the conjuncts of a formula.
bool addDifferences(const Terms& terms, Term formula, Zone& zone) {
    const Node& node = terms[formula];
    if (node.kind == Kind::And)
        return std::ranges::all_of(node.children, [&](Term child) { return addDifferences(terms, child, zone); });
    if (node.kind != Kind::AtMostZero && node.kind != Kind::Zero) return true;
    const std::optional<Zone::Difference> difference = Zone::atMostZero(node.linear);
    return !difference || (zone.add(*difference) && (node.kind != Kind::Zero || zone.add(reversed(*difference))));
}

} // namespace

Interval Knowledge::rangeOf(const Linear& expression) const {
    if (const std::optional<Zone::Difference> difference = Zone::atMostZero(expression))
        return zone_.rangeOf(difference->left, difference->right) + Interval::point(expression.constant);
    Interval range = Interval::point(expression.constant);
    for (const auto& [variable, coefficient] : expression.summands)
        range = range + zone_.rangeOf(variable) * coefficient;
    return range;
}

Interval Knowledge::exactRangeOf(const Linear& expression) const {
    const bool isInSums = std::ranges::any_of(expression.summands, [&](const Summand& summand) {
        return std::ranges::any_of(sums_, [&](const Linear& sum) { return sum.coefficientOf(summand.variable) != 0; });
    });
    const std::optional<Scaled> rest =
        isInSums || expression.summands.size() > 2 ? equalities().reduce(expression) : std::nullopt;
    return rest ? meet(rangeOf(expression), multiplesIn(rangeOf(rest->linear), rest->scale)) : rangeOf(expression);
}

Equalities Knowledge::equalities() const {
    Equalities all;
    for (const Linear& row : zone_.equations()) all.add(row);
    for (const Linear& row : sums_) all.add(row);
    return all;
}

void Knowledge::keepSums(const Equalities& equalities) {
    sums_ = equalities.rows();
    std::erase_if(sums_, [&](const Linear& row) {
        return row.largestCoefficient() > largestCoefficient || rangeOf(row).isPoint();
    });
}

void Knowledge::forgetSumsWith(Term variable) {
    std::erase_if(sums_, [&](const Linear& sum) { return sum.coefficientOf(variable) != 0; });
}

std::optional<bool> Knowledge::isZero(const Linear& expression) const {
    const Interval range = rangeOf(expression);
    if (range.isPoint() || !range.contains(0)) return range.contains(0);
    const std::optional<Zone::Difference> asked = Zone::atMostZero(expression);
    const auto same = [&](Term a, Term b) { return zone_.rangeOf(a, b) == Interval::point(0); };
    for (const auto& [formula, holds] : waiting_) {
        const Node& node = (*terms_)[formula];
        const auto known = asked && node.kind == Kind::Zero ? Zone::atMostZero(node.linear) : std::nullopt;
        if (!known) continue;
        for (const Zone::Difference& other : {*known, reversed(*known)})
            if (other.most == asked->most && same(other.left, asked->left) && same(other.right, asked->right))
                return false;
    }
    return std::nullopt;
}

std::optional<bool> Knowledge::truthOf(Term formula) const {
    const Node& node = (*terms_)[formula];
    switch (node.kind) {
    case Kind::False:
    case Kind::True: return node.kind == Kind::True;
    case Kind::BoolVariable: {
        const auto known = std::ranges::find(booleans_, formula, &Claim::first);
        return known == booleans_.end() ? std::nullopt : std::optional(known->second);
    }
    case Kind::AtMostZero: {
        const Interval range = rangeOf(node.linear);
        return range.high <= 0 || range.low > 0 ? std::optional(range.high <= 0) : std::nullopt;
    }
    case Kind::Zero: return isZero(node.linear);
    case Kind::Not: {
        const std::optional<bool> inner = truthOf(node.children[0]);
        return inner ? std::optional(!*inner) : std::nullopt;
    }
    default: break;
    }
    const bool decisive = node.kind == Kind::Or;
    std::optional<bool> whole = !decisive;
    for (const Term child : node.children) {
        const std::optional<bool> part = truthOf(child);
        if (part == decisive) return decisive;
        if (!part) whole.reset();
    }
    return whole;
}

bool Knowledge::entails(Term formula) const {
    return truthOf(formula) == true || std::ranges::all_of(terms_->conjunctsOf(formula), [&](Term conjunct) {
               const Node& node = (*terms_)[conjunct];
               return node.kind == Kind::AtMostZero && exactRangeOf(node.linear).high <= 0;
           });
}

/// Bounds each variable by the ranges of the others.
bool Knowledge::narrow(const Linear& expression, const Interval& range) {
    std::vector<Interval> parts;
    parts.reserve(expression.summands.size());
    for (const auto& [variable, coefficient] : expression.summands)
        parts.push_back(zone_.rangeOf(variable) * coefficient);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        Interval rest = range - Interval::point(expression.constant);
        for (std::size_t other = 0; other < parts.size(); ++other)
            if (other != i) rest = rest - parts[other];
        if (rest.contains(parts[i])) continue;
        const auto& [variable, coefficient] = expression.summands[i];
        rest = multiplesIn(rest, coefficient);
        if (!zone_.add({variable, Zone::origin, rest.high}) || !zone_.add({Zone::origin, variable, -rest.low}))
            return false;
    }
    return true;
}

bool Knowledge::takeAtMostZero(const Linear& expression) {
    const std::optional<Zone::Difference> difference = Zone::atMostZero(expression);
    if (expression.summands.size() > 1 && rangeOf(expression).high > 0 && exactRangeOf(expression).low > 0)
        return false;
    return difference ? zone_.add(*difference) : narrow(expression, Interval::atMost(0));
}

bool Knowledge::takeZero(const Linear& expression) {
    if (const std::optional<Zone::Difference> difference = Zone::atMostZero(expression))
        return zone_.add(*difference) && zone_.add(reversed(*difference));
    sums_.push_back(expression);
    return true;
}

bool Knowledge::takeNonZero(Term equation) {
    const Linear& expression = (*terms_)[equation].linear;
    const Interval range = isRevisiting_ ? rangeOf(expression) : exactRangeOf(expression);
    if (range == Interval::point(0)) return false;
    if (range.low == 0) return takeAtMostZero(1 - expression);
    if (range.high == 0) return takeAtMostZero(expression + 1);
    if (range.contains(0)) waiting_.emplace_back(equation, false);
    return true;
}

bool Knowledge::joinSelected(Term selection) {
    std::optional<Zone> joined;
    for (const Term side : (*terms_)[selection].children) {
        Zone zone = zone_;
        if (!addDifferences(*terms_, side, zone)) continue;
        if (joined)
            joined->join(zone);
        else
            joined = std::move(zone);
    }
    if (joined) zone_ = std::move(*joined);
    return joined.has_value();
}

bool Knowledge::takeOneOf(Claim claim) {
    const Node& node = (*terms_)[claim.first];
    std::size_t open = 0;
    Term last = falsity;
    for (const Term child : node.children) {
        const std::optional<bool> known = truthOf(child);
        if (known == claim.second) return true;
        if (known) continue;
        ++open;
        last = child;
    }
    if (open <= 1) return open == 1 && take({last, claim.second});
    waiting_.push_back(claim);
    return isRevisiting_ || !isSelection(*terms_, node) || joinSelected(claim.first);
}

bool Knowledge::take(Claim claim) {
    const auto [formula, holds] = claim;
    const Node& node = (*terms_)[formula];
    switch (node.kind) {
    case Kind::AtMostZero: return holds ? takeAtMostZero(node.linear) : takeAtMostZero(1 - node.linear);
    case Kind::Zero: return holds ? takeZero(node.linear) : takeNonZero(formula);
    case Kind::Not: return take({node.children[0], !holds});
    case Kind::And:
    case Kind::Or:
        if ((node.kind == Kind::Or) == holds) return takeOneOf(claim);
        return std::ranges::all_of(node.children, [&](Term child) { return take({child, claim.second}); });
    default: break;
    }
    const std::optional<bool> known = truthOf(formula);
    if (!known) booleans_.push_back(claim);
    return known != !holds;
}

bool Knowledge::propagate() {
    const auto progress = [&] { return zone_.version() + booleans_.size() + sums_.size(); };
    isRevisiting_ = true;
    for (int round = 0; round < mostRounds; ++round) {
        const std::size_t before = progress();
        for (std::size_t left = waiting_.size(); left > 0; --left) {
            const Claim claim = waiting_.front();
            waiting_.erase(waiting_.begin());
            if (!take(claim)) return false;
        }
        if (!std::ranges::all_of(sums_, [&](const Linear& sum) { return narrow(sum, Interval::point(0)); }))
            return false;
        if (progress() == before) break;
    }
    isRevisiting_ = false;
    return true;
}

bool Knowledge::assume(Term formula) {
    return formula == truth || (take({formula, true}) && propagate());
}

bool Knowledge::assume(const Knowledge& other) {
    return std::ranges::all_of(other.zone_.differences(), [&](const auto& known) { return zone_.add(known); }) &&
           std::ranges::all_of(other.booleans_, [&](Claim claim) { return take(claim); }) &&
           std::ranges::all_of(other.sums_, [&](const Linear& sum) { return takeZero(sum); }) && propagate();
}

Knowledge Knowledge::about(std::span<const Term> from, std::span<const Term> to) const {
    Knowledge result(*terms_);
    result.zone_ = zone_.about(from, to);
    const Equalities known = equalities();
    std::vector<Dependency> dependencies;
    for (std::size_t i = 0; i < from.size(); ++i) {
        if ((*terms_)[from[i]].kind == Kind::BoolVariable) {
            if (const std::optional<bool> value = truthOf(from[i])) result.booleans_.emplace_back(to[i], *value);
        } else if (std::optional<Scaled> value = sums_.empty() ? std::nullopt : known.reduce(Linear::of(from[i]))) {
            const Integer offset = std::exchange(value->linear.constant, 0);
            if (std::optional<Linear> meaning = combine(Linear::of(to[i]), value->scale, offset, -1))
                dependencies.push_back({std::move(value->linear), std::move(*meaning)});
        }
    }
    result.keepSums(cancelResidues(std::move(dependencies)));
    return result;
}

bool Knowledge::join(const Knowledge& other, const Zone::Widening& widen) {
    const auto keepShared = [](std::vector<Claim>& mine, const std::vector<Claim>& theirs) {
        return std::erase_if(mine, [&](Claim claim) { return std::ranges::count(theirs, claim) == 0; }) > 0;
    };
    const Equalities mine = equalities();
    const Equalities shared = common(mine, other.equalities());
    const bool lostBounds = zone_.join(other.zone_, widen);
    keepSums(shared);
    keepShared(waiting_, other.waiting_);
    return keepShared(booleans_, other.booleans_) || lostBounds || shared.rows().size() < mine.rows().size();
}

} // namespace jhorn::horn
