#include "solver/symbolic/feasibility/knowledge.hpp"

#include "solver/symbolic/terms/ranges.hpp"

namespace jhorn::solver::symbolic {
namespace {

/// For each condition, so that a long conjunction costs no more than a short one.
constexpr int mostDeductions = 256;

constexpr Interval isTrue{1, 1};
constexpr Interval isFalse{0, 0};

Interval without(Interval range, const Interval& other) {
    if (!other.isPoint() || !range.hasNumbers()) return range;
    if (range == other) return {};
    if (range.low == other.low) ++range.low;
    if (range.high == other.low) --range.high;
    return range;
}

} // namespace

Interval Knowledge::rangeOf(Value value, int depth) const {
    if (value.isConstant()) return pointOf(value.type, value.bits);
    const Term& term = terms_[value.term];
    Interval range = factOf(value.term);
    if (depth > 0 && !range.isPoint() && term.kind != Kind::Input && term.arguments[0].type != Type::Ref) {
        ArgumentRanges arguments;
        std::ranges::transform(term.arguments, arguments.begin(), [&](Value each) { return rangeOf(each, depth - 1); });
        range = meet(range, symbolic::rangeOf(term, arguments));
    }
    return rangeThrough(value, range);
}

Value Knowledge::simplified(Value value, int depth) const {
    if (value.isConstant()) return value;
    const Interval range = rangeOf(value, depth);
    return range.isPoint() ? constantOf(value.type, valueAt(value.type, range.low)) : value;
}

bool Knowledge::travel(const Path* path) {
    current_ = path;
    std::vector<const Path*> below;
    for (; path != nullptr && (path->depth >= levels_.size() || levels_[path->depth].path != path); path = path->parent)
        below.push_back(path);
    for (const std::size_t kept = path == nullptr ? 0 : path->depth + 1; levels_.size() > kept; levels_.pop_back())
        for (; changes_.size() > levels_.back().changes; changes_.pop_back())
            facts_[changes_.back().first] = changes_.back().second;
    for (; !below.empty(); below.pop_back()) {
        const std::size_t before = changes_.size();
        const bool consistent = (levels_.empty() || isConsistent()) && assume(below.back()->condition);
        levels_.push_back({below.back(), before, consistent});
    }
    return isConsistent();
}

bool Knowledge::assume(Value condition) {
    while (facts_.size() < terms_.size()) facts_.push_back(terms_[facts_.size()].range);
    pending_.assign({{condition, isTrue}});
    for (int count = 0; count < mostDeductions && !pending_.empty(); ++count) {
        const auto [value, range] = pending_.back();
        pending_.pop_back();
        const Interval narrowed = rangeThrough(value, meet(rangeOf(value, 1), range));
        if (narrowed.isEmpty()) return false;
        if (value.isConstant() || narrowed == facts_[value.term]) continue;
        changes_.emplace_back(value.term, facts_[value.term]);
        facts_[value.term] = narrowed;
        deduce(terms_[value.term], narrowed);
    }
    return true;
}

/// Queues what a term's new range says of its arguments.
void Knowledge::deduce(const Term& term, const Interval& range) {
    const auto [a, b, c] = term.arguments;
    if (term.kind == Kind::And) {
        if (range == isTrue) pending_.insert(pending_.end(), {{a, isTrue}, {b, isTrue}});
        if (range == isFalse && rangeOf(a) == isTrue) pending_.push_back({b, isFalse});
        if (range == isFalse && rangeOf(b) == isTrue) pending_.push_back({a, isFalse});
    } else if (term.kind == Kind::Select) {
        if (meet(rangeOf(b, 0), range).isEmpty()) pending_.insert(pending_.end(), {{a, isFalse}, {c, range}});
        if (meet(rangeOf(c, 0), range).isEmpty()) pending_.insert(pending_.end(), {{a, isTrue}, {b, range}});
    } else if (term.kind == Kind::Convert) {
        const bool integral = ir::isIntegral(a.type) && ir::isIntegral(term.type);
        if (integral && isWithin(rangeOf(a, 0), wholeOf(term.type))) pending_.push_back({a, range});
    } else if (term.kind == Kind::Binary && ir::isComparison(term.op)) {
        if (ir::isFloating(a.type))
            deduceFromFloatingComparison(term, range == isTrue);
        else
            deduceFromComparison(term, range == isTrue);
    } else if (term.is(Operator::Add) && ir::isIntegral(term.type) && b.isConstant()) {
        deduceFromSum(term, range);
    }
}

void Knowledge::deduceFromComparison(const Term& term, bool holds) {
    const auto [a, b, unused] = term.arguments;
    const Interval left = rangeOf(a);
    const Interval right = rangeOf(b);
    if (term.op == Operator::Equal) {
        pending_.push_back({a, holds ? right : without(left, right)});
        pending_.push_back({b, holds ? left : without(right, left)});
    } else if (!holds) {
        pending_.insert(pending_.end(), {{a, {right.low, INT64_MAX}}, {b, {INT64_MIN, left.high}}});
    } else if (left.low < right.high) {
        pending_.insert(pending_.end(), {{a, {INT64_MIN, right.high - 1}}, {b, {left.low + 1, INT64_MAX}}});
    } else {
        pending_.push_back({a, {}});
    }
}

/// A comparison that holds has no NaN in it; one that fails bounds a side only if the other cannot be NaN.
void Knowledge::deduceFromFloatingComparison(const Term& term, bool holds) {
    const auto [a, b, unused] = term.arguments;
    const Interval left = rangeOf(a);
    const Interval right = rangeOf(b);
    if (!left.hasNumbers() || !right.hasNumbers()) return;
    const bool isStrict = (term.op == Operator::Less) == holds && term.op != Operator::Equal;
    const auto order = [&](Value lower, const Interval& lowerRange, Value upper, const Interval& upperRange) {
        // The two zeros are equal, though their ranks differ.
        const Rank top = isStrict ? upperRange.high - (upperRange.high == 0 ? 2 : 1) : withBothZeros(upperRange).high;
        const Rank bottom = isStrict ? lowerRange.low + (lowerRange.low == -1 ? 2 : 1) : withBothZeros(lowerRange).low;
        if (holds || !upperRange.nan) pending_.push_back({lower, {INT64_MIN, top, !holds}});
        if (holds || !lowerRange.nan) pending_.push_back({upper, {bottom, INT64_MAX, !holds}});
    };
    if (holds) order(a, left, b, right);
    if (holds == (term.op == Operator::Equal)) order(b, right, a, left);
    if (!holds && term.op == Operator::Equal && a == b) pending_.push_back({a, {.nan = true}});
}

/// Subtracts the constant from both ends, which leaves two pieces if one end wraps.
void Knowledge::deduceFromSum(const Term& term, const Interval& range) {
    const auto [base, amount, unused] = term.arguments;
    const Rank low = ir::evaluate(Operator::Subtract, term.type, range.low, amount.bits);
    const Rank high = ir::evaluate(Operator::Subtract, term.type, range.high, amount.bits);
    const Interval known = rangeOf(base, 0);
    pending_.push_back({base, low <= high ? Interval{low, high}
                                          : join(meet(known, {low, INT64_MAX}), meet(known, {INT64_MIN, high}))});
}

} // namespace jhorn::solver::symbolic
