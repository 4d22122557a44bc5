#include "horn/forward/regions.hpp"

#include "ir/ghost_names.hpp"

#include <ranges>
#include <utility>

namespace jhorn::horn {
namespace {

/// An index is seldom used further than this from a variable.
constexpr Integer farthestOffset = 2;
constexpr std::size_t mostConstantStarts = 4;
/// Five numbers have 541 orders, of which a program reaches few.
constexpr std::size_t mostOrderedNumbers = 5;

bool namesIndex(const ir::Variable& column) {
    return column.name.ends_with(ir::indexName);
}

template <class Multimap>
auto entriesOf(const Multimap& entries, Term key) {
    const auto [first, last] = entries.equal_range(key);
    return std::ranges::subrange(first, last);
}

} // namespace

bool hasIndex(const Predicate& predicate) {
    return std::ranges::any_of(predicate.columns, namesIndex);
}

bool isOnePull(const Predicate& predicate) {
    return predicate.role == Role::Relation && hasIndex(predicate);
}

void Borders::split(std::vector<State>& states) const {
    for (const auto& [difference, starts] : borders_)
        for (const Integer start : starts)
            for (State& state : std::exchange(states, {})) {
                const Interval range = state.rangeOf(difference);
                // A variable without any bounds is about to be defined.
                if (range.low >= start || range.high < start || range == Interval{}) {
                    states.push_back(std::move(state));
                    continue;
                }
                State below = state;
                if (below.assume(difference, Interval::atMost(start - 1)) && below.revisitNonZeros())
                    states.push_back(std::move(below));
                if (state.assume(difference, Interval::atLeast(start)) && state.revisitNonZeros())
                    states.push_back(std::move(state));
            }
}

std::uint64_t Borders::regionOf(const State& state) const {
    std::uint64_t region = borders_.size();
    for (const auto& [difference, starts] : borders_) {
        const Interval range = state.rangeOf(difference);
        for (const Integer end : {range.low, range.high})
            region = mixed(region, std::ranges::upper_bound(starts, end) - starts.begin());
    }
    for (const Term flag : flags_) {
        const Interval range = state.rangeOf(Linear::of(flag));
        region = mixed(region, range.isPoint() ? range.low : -1);
    }
    return region;
}

Regions::Regions(const System& system) : system_(system) {
    findClasses();
    findDefinitions();
    for (const Predicate& predicate : system.predicates)
        for (std::size_t i = 0; i < predicate.columns.size(); ++i)
            if (namesIndex(predicate.columns[i])) starts_.try_emplace(classOf(predicate.parameters[i]));
    findBordersAtAccesses();
    findBordersAtBounds();
}

std::optional<Regions::Comparison> Regions::asComparison(Term literal) const {
    const Node& node = system_.terms[literal];
    if (node.kind != Kind::Zero && node.kind != Kind::AtMostZero) return std::nullopt;
    Comparison comparison{ir::none, ir::none, -node.linear.constant, node.kind == Kind::Zero};
    if (!comparison.isEquation) ++comparison.offset;
    for (const auto& [variable, coefficient] : node.linear.summands) {
        Term& side = coefficient > 0 ? comparison.left : comparison.right;
        if (magnitude(coefficient) != 1 || side != ir::none) return std::nullopt;
        side = variable;
    }
    return comparison;
}

/// Each both ways round.
std::vector<Regions::Comparison> Regions::comparisonsIn(std::vector<Term> formulas) const {
    std::vector<Comparison> comparisons;
    for (const Term part : system_.terms.partsOf(std::move(formulas)))
        if (const std::optional<Comparison> comparison = asComparison(part))
            for (const Comparison& each : {*comparison, comparison->flipped()})
                if (each.left != ir::none) comparisons.push_back(each);
    return comparisons;
}

void Regions::findClasses() {
    for (const Clause& clause : system_.clauses) system_.joinArguments(clause.head, classes_);
    for (const Step& step : system_.steps) {
        // A pull puts one of the program's indices where its relation has a tracked one.
        const auto* atom = std::get_if<Atom>(&step.detail);
        if (atom != nullptr && !isOnePull(system_.predicates[atom->predicate])) system_.joinArguments(*atom, classes_);
        if (!std::holds_alternative<std::monostate>(step.detail)) continue;
        const std::optional<Comparison> copy = asComparison(step.fact);
        if (copy && copy->isEquation && copy->offset == 0 && copy->left != ir::none && copy->right != ir::none)
            classes_.join(copy->left, copy->right);
    }
}

void Regions::findDefinitions() {
    std::vector<Term> definitions;
    for (const Step& step : system_.steps) {
        if (const auto* wrap = std::get_if<Wrap>(&step.detail)) definitions.push_back(wrap->unchanged);
        if (std::holds_alternative<std::monostate>(step.detail)) definitions.push_back(step.fact);
    }
    for (const Comparison& each : comparisonsIn(std::move(definitions)))
        if (each.isEquation && each.right != ir::none)
            (each.right < each.left ? sources_ : uses_).emplace(each.left, each);
}

std::set<Term> Regions::originsOf(Term variable) const {
    std::set<Term> origins;
    for (std::vector<Term> pending{variable}; !pending.empty();) {
        const Term next = pending.back();
        pending.pop_back();
        if (!origins.insert(next).second) continue;
        for (const auto& [defined, source] : entriesOf(sources_, next))
            if (source.offset == 0) pending.push_back(source.right);
    }
    return origins;
}

/// Those that branches turn on.
std::vector<Regions::Comparison> Regions::tests() const {
    std::vector<Term> conditions;
    for (const Step& step : system_.steps)
        if (std::holds_alternative<Turn>(step.detail)) conditions.push_back(step.fact);
    return comparisonsIn(std::move(conditions));
}

/// Where an access is at `x`, the index is told apart from `x`; and if `x` may be `y + 1`, from `y + 1` too.
void Regions::findBordersAtAccesses() {
    std::vector<Term> facts(system_.steps.size());
    std::ranges::transform(system_.steps, facts.begin(), &Step::fact);
    std::vector<Comparison> pending = comparisonsIn(std::move(facts));
    std::erase_if(pending, [&](const Comparison& each) { return !each.isEquation || !isIndex(each.left); });
    for (std::set<std::tuple<Term, Term, Integer>> seen; !pending.empty();) {
        const auto [index, other, offset, isEquation] = pending.back();
        pending.pop_back();
        auto& starts = starts_.at(classOf(index));
        if (other == ir::none && starts[ir::none].size() < mostConstantStarts)
            starts[ir::none].insert({offset, offset + 1});
        if (other == ir::none || isIndex(other) || magnitude(offset) > farthestOffset) continue;
        if (!seen.emplace(classOf(index), other, offset).second) continue;
        starts[classOf(other)].insert({offset, offset + 1});
        for (const auto& [defined, source] : entriesOf(sources_, other))
            pending.push_back({index, source.right, offset + source.offset, true});
        // As in `low = middle + 1`, which puts the element before `low`.
        for (const auto& [used, use] : entriesOf(uses_, other))
            if (magnitude(use.offset) == 1 && offset == 0 && classOf(use.right) != classOf(other) &&
                !isIndex(use.right))
                starts[classOf(use.right)].insert(use.offset < 0 ? 0 : 1);
    }
}

/// What an index is told apart from runs up to a bound, and the region that it has passed outlives it.
void Regions::findBordersAtBounds() {
    const std::vector<Comparison> branches = tests();
    const auto accesses = starts_;
    for (auto& [index, starts] : starts_) {
        const auto& counters = accesses.at(index);
        for (const Comparison& test : branches) {
            const auto counter = counters.find(classOf(test.left));
            if (counter == counters.end() || test.right == ir::none || isIndex(test.right) ||
                counters.contains(classOf(test.right)) || magnitude(test.offset) > farthestOffset)
                continue;
            starts[classOf(test.right)].insert(test.offset);
            // A loop that looks one ahead gets one further.
            if (counter->second.contains(2)) starts[classOf(test.right)].insert(test.offset + 1);
        }
    }
    // Two indices are told apart if one variable has a say on both, as on the diagonal of a matrix.
    for (auto& [index, starts] : starts_)
        for (const auto& [other, counters] : accesses) {
            const auto isShared = [&](const auto& entry) {
                return entry.first != ir::none && starts.contains(entry.first);
            };
            if (other == index || std::ranges::any_of(counters, isShared)) starts[other] = {0, 1};
        }
}

void Regions::refine() {
    for (auto& [index, starts] : starts_) starts[index].insert(2);
    std::set<Term> cells;
    for (const Predicate& predicate : system_.predicates)
        for (std::size_t i = 0; i < predicate.columns.size(); ++i)
            if (predicate.columns[i].name.ends_with(ir::cellName)) cells.insert(classOf(predicate.parameters[i]));
    for (const Comparison& test : tests()) {
        if (!test.isEquation) continue;
        const Term other = test.right == ir::none ? ir::none : classOf(test.right);
        for (const Term origin : originsOf(test.left))
            if (cells.contains(classOf(origin)) && startsOfValues_[classOf(origin)][other].size() < mostConstantStarts)
                startsOfValues_[classOf(origin)][other].insert({test.offset, test.offset + 1});
    }
}

bool Regions::orderNumbers(const Thresholds& thresholds) {
    for (const Predicate& predicate : system_.predicates) {
        if (predicate.role != Role::Relation && predicate.role != Role::Loop) continue;
        std::vector<Term> numbers;
        for (std::size_t i = 0; i < predicate.columns.size(); ++i)
            if (ir::isIntegral(predicate.columns[i].type) && !predicate.columns[i].name.ends_with(ir::tagSuffix))
                numbers.push_back(predicate.parameters[i]);
        if (numbers.size() > mostOrderedNumbers) continue;
        for (const Term later : numbers)
            for (const Term earlier : numbers)
                if (classOf(earlier) < classOf(later) && thresholds.areAlike(earlier, later))
                    startsOfValues_[classOf(later)][classOf(earlier)] = {0, 1};
    }
    ordersNumbers_ = !startsOfValues_.empty();
    return ordersNumbers_;
}

Borders Regions::among(std::span<const Term> variables) const {
    Borders found;
    for (const Term variable : variables) {
        if (system_.terms[variable].kind == Kind::BoolVariable) found.flags_.push_back(variable);
        const Starts& table = isIndex(variable) ? starts_ : startsOfValues_;
        const auto starts = table.find(classOf(variable));
        if (starts == table.end()) continue;
        const auto add = [&](Term other, const Linear& difference) {
            if (const auto entry = starts->second.find(other); entry != starts->second.end())
                found.borders_.push_back({difference, {entry->second.begin(), entry->second.end()}});
        };
        add(ir::none, Linear::of(variable));
        for (const Term other : variables)
            if (other != variable) add(classOf(other), Linear::of(variable) - Linear::of(other));
    }
    return found;
}

Borders Regions::within(Term formula) const {
    Borders found;
    for (const Comparison& test : comparisonsIn({formula}))
        if (test.isEquation && isIndex(test.left))
            found.borders_.push_back({Linear::of(test.left) - (test.right == ir::none ? 0 : Linear::of(test.right)),
                                      {test.offset, test.offset + 1}});
    return found;
}

Borders Regions::after(Term formula) const {
    Borders found;
    if (const Node& node = system_.terms[formula]; ordersNumbers_ && node.kind == Kind::Zero)
        for (const auto& [variable, coefficient] : node.linear.summands)
            if (magnitude(coefficient) > 1) found.borders_.push_back({Linear::of(variable), {1}});
    return found;
}

} // namespace jhorn::horn
