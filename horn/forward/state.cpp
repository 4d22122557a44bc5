#include "horn/forward/state.hpp"

#include "ir/source.hpp"

#include <utility>

namespace jhorn::horn {
namespace {

/// With more bounds than this, a range is sought through one of them rather than through two.
constexpr std::size_t mostBoundsToChain = 16;
constexpr std::size_t mostNonZeros = 4;
/// A conjunction that has split into this many states ignores its further disjunctions.
constexpr std::size_t mostSplits = 8;

constexpr auto variableOf = &std::pair<Term, Interval>::first;

} // namespace

Interval State::rangeOf(Term variable) const {
    const auto entry = std::ranges::lower_bound(ranges_, variable, {}, variableOf);
    return entry != ranges_.end() && entry->first == variable ? entry->second : Interval{};
}

Interval State::byRanges(const Linear& sum) const {
    Interval range = Interval::point(sum.constant);
    for (const Summand& summand : sum.summands) range = range + rangeOf(summand.variable) * summand.coefficient;
    return range;
}

std::optional<Scaled> State::normalise(const Linear& expression) const {
    Linear rest = expression.constant;
    for (const Summand& summand : expression.summands) {
        const Interval range = rangeOf(summand.variable);
        if (!range.isPoint()) {
            rest.summands.push_back(summand);
            continue;
        }
        const Interval sum = Interval::point(rest.constant) + range * summand.coefficient;
        if (!sum.isPoint()) return std::nullopt;
        rest.constant = sum.low;
    }
    return equalities_.reduce(std::move(rest));
}

/// Pairs off two variables with opposite signs.
Interval State::byDifferences(const Linear& sum) const {
    Interval range = byRanges(sum);
    for (const Summand& plus : sum.summands) {
        for (const Summand& minus : sum.summands) {
            const Integer times = std::min(plus.coefficient, -minus.coefficient);
            if (times <= 0) continue;
            Interval paired = differences_.rangeOf(plus.variable, minus.variable) * times;
            if (paired == Interval{}) continue;
            for (const Summand& summand : sum.summands) {
                const Integer taken = &summand == &plus ? times : (&summand == &minus ? -times : 0);
                paired = paired + rangeOf(summand.variable) * (summand.coefficient - taken);
            }
            range = meet(range, paired + Interval::point(sum.constant));
        }
    }
    return range;
}

/// Writes the sum as a multiple of a bounded sum plus a rest that is no longer, and bounds the rest likewise.
Interval State::search(const Linear& sum, int depth) const {
    Interval range = byDifferences(sum);
    if (depth == 0 || range.isPoint()) return range;
    for (const Bound& known : bounds_) {
        for (const Summand& summand : sum.summands) {
            const Integer there = known.sum.coefficientOf(summand.variable);
            if (there == 0) continue;
            const std::optional<Linear> rest = combine(sum, there, known.sum, -summand.coefficient);
            if (rest && rest->summands.size() <= sum.summands.size() + (depth > 1 ? 1 : 0))
                range = meet(range, multiplesIn(search(*rest, depth - 1) + known.range * summand.coefficient, there));
            break;
        }
    }
    return range;
}

Interval State::rangeOf(const Linear& expression) const {
    const std::optional<Scaled> normal = normalise(expression);
    if (!normal) return {};
    return multiplesIn(search(normal->linear, bounds_.size() > mostBoundsToChain ? 1 : longestChain), normal->scale);
}

bool State::assume(const Linear& expression, const Interval& range) {
    if (range == Interval{}) return true;
    std::optional<Scaled> normal = normalise(expression);
    if (!normal) return true;
    Linear& sum = normal->linear;
    Interval allowed = range * normal->scale - Interval::point(std::exchange(sum.constant, 0));
    if (sum.isConstant()) return allowed.contains(0);
    const Integer factor = sum.commonFactor() * (sum.summands.back().coefficient < 0 ? -1 : 1);
    sum.divideCoefficients(factor);
    allowed = meet(multiplesIn(allowed, factor), search(sum, bounds_.size() > mostBoundsToChain ? 1 : longestChain));
    if (allowed.isEmpty()) return false;
    if (sum.summands.size() == 1) return narrow(sum.summands[0].variable, allowed);
    if (!allowed.isPoint()) return allowed == byRanges(sum) || bound(sum, allowed);
    sum.constant = -allowed.low;
    return equate(sum);
}

std::optional<State::Shifted> State::asShifted(Term variable) const {
    Shifted shifted{variable, 0};
    if (const Linear* row = equalities_.rowFor(variable)) {
        if (row->summands.size() != 2 || row->summands[0].coefficient != -1 || row->summands[1].coefficient != 1)
            return std::nullopt;
        shifted = {row->summands[0].variable, -row->constant};
    }
    const auto mentions = [&](const Bound& known) { return known.sum.coefficientOf(shifted.variable) != 0; };
    return std::ranges::any_of(bounds_, mentions) ? std::nullopt : std::optional(shifted);
}

Interval State::differenceOf(Term left, Term right) const {
    const std::optional<Shifted> a = asShifted(left);
    const std::optional<Shifted> b = asShifted(right);
    if (!a || !b) return rangeOf(Linear::of(left) - Linear::of(right));
    const Interval offset = Interval::point(a->offset - b->offset);
    if (a->variable == b->variable) return offset;
    return meet(rangeOf(a->variable) - rangeOf(b->variable), differences_.rangeOf(a->variable, b->variable)) + offset;
}

bool State::assumeDifference(Term left, Term right, const Interval& range) {
    if (asShifted(left) && asShifted(right) && range.contains(differenceOf(left, right))) return true;
    return assume(Linear::of(left) - Linear::of(right), range);
}

bool State::assumeNonZero(const Linear& expression) {
    const Interval range = rangeOf(expression);
    if (range.low == 0) return assume(expression, Interval::atLeast(1));
    if (range.high == 0) return assume(expression, Interval::atMost(-1));
    if (!range.contains(0)) return true;
    if (nonZeros_.size() == mostNonZeros) nonZeros_.erase(nonZeros_.begin());
    nonZeros_.push_back(expression);
    return true;
}

bool State::revisitNonZeros() {
    return std::ranges::all_of(std::exchange(nonZeros_, {}),
                               [this](const Linear& each) { return assumeNonZero(each); });
}

bool State::narrow(Term variable, const Interval& range) {
    if (equalities_.rowFor(variable) != nullptr) return assume(Linear::of(variable), range);
    auto entry = std::ranges::lower_bound(ranges_, variable, {}, variableOf);
    if (entry == ranges_.end() || entry->first != variable) entry = ranges_.insert(entry, {variable, {}});
    if (range.contains(entry->second)) return true;
    const Interval narrowed = entry->second = meet(entry->second, range);
    if (narrowed.isEmpty()) return false;
    if (narrowed.isPoint()) return assumeAll(extractFactsWith(variable));
    return std::ranges::all_of(differences_.around(variable),
                               [&](const auto& other) { return narrow(other.first, narrowed - other.second); });
}

bool State::equate(const Linear& row) {
    const Term variable = row.summands.back().variable;
    std::vector<Bound> facts = extractFactsWith(variable);
    const auto entry = std::ranges::lower_bound(ranges_, variable, {}, variableOf);
    if (entry != ranges_.end() && entry->first == variable) {
        facts.push_back({Linear::of(variable), entry->second});
        ranges_.erase(entry);
    }
    equalities_.add(row);
    return assumeAll(facts);
}

bool State::bound(const Linear& sum, const Interval& range) {
    const auto known = std::ranges::find(bounds_, sum, &Bound::sum);
    if (sum.summands.size() == 2 && sum.summands[0].coefficient == -1 && sum.summands[1].coefficient == 1) {
        differences_.add(sum.summands[1].variable, sum.summands[0].variable, range);
    } else if (known == bounds_.end()) {
        bounds_.push_back({sum, range});
    } else {
        known->range = meet(known->range, range);
    }
    for (const Summand& summand : sum.summands) {
        Linear others = sum;
        std::erase(others.summands, summand);
        const Interval rest = range - byDifferences(others);
        if (!narrow(summand.variable, multiplesIn(rest, summand.coefficient))) return false;
    }
    return true;
}

/// For a variable that is no longer free: these must be assumed anew.
std::vector<State::Bound> State::extractFactsWith(Term variable) {
    std::vector<Bound> facts;
    for (Linear& row : equalities_.extractRowsWith(variable)) facts.push_back({std::move(row), Interval::point(0)});
    for (const auto& [other, range] : differences_.around(variable))
        facts.push_back({Linear::of(variable) - Linear::of(other), range});
    differences_.forget(variable);
    const auto mentions = [variable](const Bound& known) { return known.sum.coefficientOf(variable) != 0; };
    std::ranges::copy_if(bounds_, std::back_inserter(facts), mentions);
    std::erase_if(bounds_, mentions);
    return facts;
}

bool State::assumeAll(const std::vector<Bound>& facts) {
    return std::ranges::all_of(facts, [this](const Bound& fact) { return assume(fact.sum, fact.range); });
}

namespace {

bool isLiteral(const Terms& terms, Term formula) {
    const Node& node = terms[formula];
    return node.kind == Kind::Not ? isLiteral(terms, node.children[0]) : node.children.empty();
}

bool assumeLiteral(const Terms& terms, State& state, Term literal, bool holds) {
    const Node& node = terms[literal];
    switch (node.kind) {
    case Kind::False: return !holds;
    case Kind::True: return holds;
    case Kind::BoolVariable: return state.assume(Linear::of(literal), Interval::point(holds ? 1 : 0));
    case Kind::Not: return assumeLiteral(terms, state, node.children[0], !holds);
    case Kind::AtMostZero:
        return state.assume(node.linear, holds ? Interval::atMost(0) : Interval::atLeast(1)) && state.revisitNonZeros();
    case Kind::Zero:
        if (!holds) return state.assumeNonZero(node.linear);
        return state.assume(node.linear, Interval::point(0)) && state.revisitNonZeros();
    default: throw ir::InternalError("a number stands where a formula should");
    }
}

void assumeFormula(const Terms& terms, State state, Term formula, bool holds, std::vector<State>& results) {
    const Node& node = terms[formula];
    if (isLiteral(terms, formula)) {
        if (assumeLiteral(terms, state, formula, holds)) results.push_back(std::move(state));
    } else if (node.kind == Kind::Not) {
        assumeFormula(terms, std::move(state), node.children[0], !holds, results);
    } else if ((node.kind == Kind::And) == holds) {
        std::vector<State> states;
        states.push_back(std::move(state));
        for (const Term child : node.children) {
            if (states.size() >= mostSplits && !isLiteral(terms, child)) continue;
            for (State& each : std::exchange(states, {})) assumeFormula(terms, std::move(each), child, holds, states);
        }
        std::ranges::move(states, std::back_inserter(results));
    } else {
        for (const Term child : node.children) {
            assumeFormula(terms, state, child, holds, results);
            if (isLiteral(terms, child) && !assumeLiteral(terms, state, child, !holds)) return;
        }
    }
}

} // namespace

void assume(const Terms& terms, State state, Term formula, std::vector<State>& results) {
    assumeFormula(terms, std::move(state), formula, true, results);
}

} // namespace jhorn::horn
