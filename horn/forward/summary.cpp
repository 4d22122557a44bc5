#include "horn/forward/summary.hpp"

#include "horn/forward/thresholds.hpp"

#include <utility>

namespace jhorn::horn {
namespace {

/// The number of differences grows with its square.
constexpr std::size_t mostRelatedColumns = 32;
/// Larger bounds on differences only echo the ranges of types; larger coefficients, the line through any two points.
constexpr Integer largestDistance = powerOfTwo(30);
constexpr Integer largestCoefficient = powerOfTwo(20);

Interval widened(Interval range, const Interval& earlier, std::span<const Integer> thresholds) {
    if (range.high > earlier.high) range.high = nextStop(thresholds, range.high);
    if (range.low < earlier.low) range.low = previousStop(thresholds, range.low);
    return range;
}

/// Leaves out the bounds that the wider range has too.
Interval beyond(const Interval& range, const Interval& wider) {
    return {range.low > wider.low ? range.low : -infinity, range.high < wider.high ? range.high : infinity};
}

Linear difference(Term left, Term right) {
    return Linear::of(left) - Linear::of(right);
}

} // namespace

std::optional<Summary> Summary::of(const Terms& terms, const State& state, std::span<const Term> variables) {
    Summary summary;
    std::vector<Dependency> dependencies;
    for (Term column = 0; column < variables.size(); ++column) {
        const Linear variable = Linear::of(variables[column]);
        const bool isNumber = terms[variables[column]].kind != Kind::BoolVariable;
        const Interval range = meet(state.rangeOf(variable), isNumber ? Interval{} : Interval{0, 1});
        if (range.isEmpty()) return std::nullopt;
        summary.ranges_.push_back(range);
        summary.isNumber_.push_back(isNumber);
        if (!isNumber || range.isPoint()) continue;
        if (std::optional<Scaled> normal = state.normalise(variable)) {
            const Integer offset = std::exchange(normal->linear.constant, 0);
            if (auto meaning = combine(Linear::of(column), normal->scale, offset, -1))
                dependencies.push_back({std::move(normal->linear), std::move(*meaning)});
        }
    }
    summary.keepEqualities(cancelResidues(std::move(dependencies)));
    summary.findDifferences(
        [&](Term left, Term right) { return state.differenceOf(variables[left], variables[right]); });
    const auto isEmpty = [](const Difference& known) { return known.range.isEmpty(); };
    if (std::ranges::any_of(summary.differences_, isEmpty)) return std::nullopt;
    return summary;
}

/// The last columns come first: they are the ones that a loop or a function changes.
template <class RangeOf>
void Summary::findDifferences(const RangeOf& rangeOf) {
    std::vector<Term> related;
    for (Term column = ranges_.size(); column-- > 0 && related.size() < mostRelatedColumns;)
        if (isNumber_[column] && !ranges_[column].isPoint()) related.insert(related.begin(), column);
    std::vector<Difference> found;
    for (std::size_t i = 0; i < related.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            Interval range = rangeOf(related[i], related[k]);
            if (!range.isPoint()) {
                range = beyond(range, ranges_[related[i]] - ranges_[related[k]]);
                range = beyond(range, {-largestDistance, largestDistance});
            }
            if (range != Interval{}) found.push_back({related[i], related[k], range});
        }
    }
    differences_ = std::move(found);
}

void Summary::keepEqualities(const Equalities& equalities) {
    for (const Linear& row : equalities.rows())
        if (row.largestCoefficient() <= largestCoefficient) equalities_.add(row);
}

Interval Summary::differenceOf(Term left, Term right) const {
    const Interval byRanges = ranges_[left] - ranges_[right];
    const auto known = std::ranges::lower_bound(differences_, std::pair{left, right}, {}, [](const Difference& each) {
        return std::pair{each.left, each.right};
    });
    const bool found = known != differences_.end() && known->left == left && known->right == right;
    return found ? meet(byRanges, known->range) : byRanges;
}

/// With a row for each constant that is none in the wider ranges.
Equalities Summary::equalitiesWithin(const std::vector<Interval>& wider) const {
    Equalities equalities = equalities_;
    for (Term column = 0; column < ranges_.size(); ++column)
        if (isNumber_[column] && ranges_[column].isPoint() && !wider[column].isPoint())
            equalities.add(Linear::of(column) - ranges_[column].low);
    return equalities;
}

bool Summary::includes(const Summary& other) const {
    for (std::size_t column = 0; column < ranges_.size(); ++column)
        if (!ranges_[column].contains(other.ranges_[column])) return false;
    for (const Difference& known : differences_)
        if (!known.range.contains(other.differenceOf(known.left, known.right))) return false;
    if (equalities_.rows().empty()) return true;
    const Equalities theirs = other.equalitiesWithin(ranges_);
    return std::ranges::all_of(equalities_.rows(), [&](const Linear& row) {
        const std::optional<Scaled> rest = theirs.reduce(row);
        return rest && rest->linear == Linear{};
    });
}

Summary Summary::joined(const Summary& other) const {
    Summary result;
    result.isNumber_ = isNumber_;
    for (std::size_t column = 0; column < ranges_.size(); ++column)
        result.ranges_.push_back(hull(ranges_[column], other.ranges_[column]));
    result.keepEqualities(common(equalitiesWithin(result.ranges_), other.equalitiesWithin(result.ranges_)));
    result.findDifferences(
        [&](Term left, Term right) { return hull(differenceOf(left, right), other.differenceOf(left, right)); });
    return result;
}

void Summary::widenFrom(const Summary& earlier, std::span<const Stops> columns, int nearby, bool useThresholds) {
    const Summary exact = *this;
    for (std::size_t column = 0; column < ranges_.size(); ++column) {
        const auto& [thresholds, limits] = columns[column];
        Interval& range = ranges_[column];
        range = meet(widened(range, earlier.ranges_[column], thresholds.first(useThresholds ? thresholds.size() : 0)),
                     hull(range, limits));
    }
    std::vector<Integer> distances;
    for (int distance = -nearby; distance <= nearby; ++distance) distances.push_back(distance);
    findDifferences([&](Term left, Term right) {
        return widened(exact.differenceOf(left, right), earlier.differenceOf(left, right), distances);
    });
}

/// Columns at a fixed distance from an earlier one are left to their equality. Among the others no bounds form a cycle
/// of weight zero, so a bound is never dropped for the sake of one that was dropped for its sake.
Summary Summary::thinned() const {
    std::vector<bool> isFree(ranges_.size());
    for (std::size_t column = 0; column < ranges_.size(); ++column)
        isFree[column] = isNumber_[column] && !ranges_[column].isPoint();
    Summary thin = *this;
    thin.differences_.clear();
    for (const Difference& known : differences_) {
        if (!known.range.isPoint() || !isFree[known.left]) continue;
        isFree[known.left] = false;
        thin.differences_.push_back(known);
    }
    const auto distance = [&](Term a, Term b) { return a > b ? differenceOf(a, b) : -differenceOf(b, a); };
    for (auto [left, right, range] : differences_) {
        if (!isFree[left] || !isFree[right]) continue;
        for (Term via = 0; via < ranges_.size(); ++via)
            if (isFree[via] && via != left && via != right)
                range = beyond(range, distance(left, via) + distance(via, right));
        if (range != Interval{}) thin.differences_.push_back({left, right, range});
    }
    return thin;
}

bool Summary::applyTo(State& state, std::span<const Term> variables) const {
    for (const Linear& row : equalities_.rows())
        if (!state.assume(row.over(variables), Interval::point(0))) return false;
    for (std::size_t column = 0; column < ranges_.size(); ++column)
        if (!state.assume(Linear::of(variables[column]), ranges_[column])) return false;
    return std::ranges::all_of(differences_, [&](const Difference& known) {
        return state.assumeDifference(variables[known.left], variables[known.right], known.range);
    });
}

std::vector<Term> Summary::conjuncts(Terms& terms, std::span<const Term> variables,
                                     std::span<const Interval> limits) const {
    std::vector<Term> formulas;
    for (std::size_t column = 0; column < ranges_.size(); ++column) {
        const Interval& range = ranges_[column];
        const Term variable = variables[column];
        if (isNumber_[column]) {
            formulas.push_back(
                terms.within(Linear::of(variable), range.isPoint() ? range : beyond(range, limits[column])));
        } else if (range.isPoint()) {
            formulas.push_back(range.low == 1 ? variable : terms.negation(variable));
        }
    }
    for (const Linear& row : equalities_.rows()) formulas.push_back(terms.equal(row.over(variables), 0));
    for (const Difference& known : differences_)
        formulas.push_back(terms.within(difference(variables[known.left], variables[known.right]), known.range));

    std::vector<Term> distinct;
    for (const Term formula : terms.conjunctsOf(terms.all(std::move(formulas))))
        if (std::ranges::find(distinct, formula) == distinct.end()) distinct.push_back(formula);
    return distinct;
}

} // namespace jhorn::horn
