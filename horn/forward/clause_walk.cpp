#include "horn/forward/clause_walk.hpp"

namespace jhorn::horn {
namespace {

/// Where branches meet, up to this many states stay as they are.
constexpr std::size_t fewStates = 6;

std::int64_t costOfSummary(const State& state, std::size_t columns) {
    return static_cast<std::int64_t>(2 + (columns * (4 + state.size())) / 8);
}

/// Those that the step reads or sets.
std::vector<Term> variablesAt(const Terms& terms, const Step& step) {
    std::vector<Term> roots{step.fact};
    if (const auto* atom = std::get_if<Atom>(&step.detail))
        std::ranges::copy(atom->arguments, std::back_inserter(roots));
    if (const auto* approximation = std::get_if<Approximation>(&step.detail))
        for (const Value& operand : approximation->computation.operands)
            for (const Summand& summand : operand.number.summands) roots.push_back(summand.variable);
    return terms.variablesOf(std::move(roots));
}

} // namespace

ClauseWalk::ClauseWalk(const System& system, const Clause& clause, const Regions* regions)
    : system_(system), clause_(clause), regions_(regions), steps_(system.stepsTo(clause.last)),
      successorCounts_(steps_.size()) {
    for (const StepId id : steps_) {
        const Step& step = system.steps[id];
        std::vector<std::size_t>& predecessors = predecessors_.emplace_back();
        for (const StepId from : system.predecessorsOf(id))
            ++successorCounts_[predecessors.emplace_back(indexOf(from))];
        if (const auto* atom = std::get_if<Atom>(&step.detail)) premises_.push_back(atom->predicate);
        approximates_ |= std::holds_alternative<Approximation>(step.detail);
    }
}

/// A variable is live after a step if it has occurred by then, and occurs on a way from there.
void ClauseWalk::findLiveVariables(Findings& findings) {
    std::vector<std::vector<Term>> occurring;
    std::unordered_map<Term, std::size_t> firstIndex;
    for (std::size_t index = 0; index < steps_.size(); ++index)
        for (const Term variable : occurring.emplace_back(variablesAt(system_.terms, system_.steps[steps_[index]])))
            firstIndex.try_emplace(variable, index);
    liveAfter_.resize(steps_.size());
    liveAfter_.back() = clause_.head.arguments;
    for (std::size_t index = steps_.size(); index-- > 0 && findings.budget > 0;) {
        std::vector<Term>& live = liveAfter_[index];
        std::erase_if(live,
                      [&](Term each) { return firstIndex.try_emplace(each, steps_.size()).first->second > index; });
        std::ranges::sort(live);
        live.erase(std::unique(live.begin(), live.end()), live.end());
        findings.budget -= static_cast<std::int64_t>(1 + live.size() / 8);
        for (const std::size_t from : predecessors_[index]) {
            std::ranges::copy(live, std::back_inserter(liveAfter_[from]));
            std::ranges::copy(occurring[index], std::back_inserter(liveAfter_[from]));
        }
    }
}

std::size_t ClauseWalk::indexOf(StepId step) const {
    return std::ranges::lower_bound(steps_, step) - steps_.begin();
}

std::vector<ClauseWalk::Derived> ClauseWalk::derive(Findings& findings, std::uint64_t since) {
    // The lemmas of one walk must justify all that the clause derives.
    if (approximates_) since = 0;
    lemmas_.clear();
    std::vector<States> after(steps_.size());
    std::vector<unsigned> waiting = successorCounts_;
    for (std::size_t index = 0; index < steps_.size() && findings.budget > 0; ++index) {
        States states(predecessors_[index].empty() ? 1 : 0, findings.start);
        for (const std::size_t from : predecessors_[index])
            std::ranges::move(--waiting[from] == 0 ? std::move(after[from]) : States(after[from]),
                              std::back_inserter(states));
        const bool waysMeet = predecessors_[index].size() > 1;
        if (!waysMeet) states = take(steps_[index], std::move(states), findings, since);
        const bool areTooMany = states.size() > (waysMeet && regions_ == nullptr ? fewStates : 2 * findings.mostStates);
        after[index] = areTooMany ? condensed(states, index, findings) : std::move(states);
    }
    const Borders borders = regions_ != nullptr ? regions_->among(clause_.head.arguments) : Borders();
    borders.split(after.back());
    std::vector<Derived> derived;
    for (const State& state : after.back()) {
        findings.budget -= costOfSummary(state, clause_.head.arguments.size());
        if (auto summary = Summary::of(system_.terms, state, clause_.head.arguments))
            derived.push_back({std::move(*summary), borders.regionOf(state)});
    }
    return derived;
}

ClauseWalk::States ClauseWalk::take(StepId id, States states, Findings& findings, std::uint64_t since) {
    Terms& terms = system_.terms;
    const Step& step = system_.steps[id];
    if (const auto* atom = std::get_if<Atom>(&step.detail))
        states = assumeAtom(*atom, states, findings, since, id == system_.steps[clause_.last].lastAtom);
    // A state would soon forget that two numbers differ, but not which is the greater.
    if (regions_ != nullptr && !states.empty()) regions_->within(step.fact).split(states);
    if (!states.empty() && std::holds_alternative<Check>(step.detail)) findings.doubtful.insert(id);
    States results;
    for (State& state : states) {
        Term fact = step.fact;
        if (std::holds_alternative<Approximation>(step.detail)) fact = lemmaAt(id, state);
        if (const auto* wrap = std::get_if<Wrap>(&step.detail)) {
            States overflows;
            assume(terms, state, terms.negation(wrap->fits), overflows);
            if (overflows.empty()) fact = wrap->unchanged;
            if (!overflows.empty()) findings.overflowing.insert(id);
        }
        findings.budget -= static_cast<std::int64_t>(1 + terms.treeSize(fact) * (2 + state.size()) / 16);
        if (findings.budget <= 0) break;
        assume(terms, std::move(state), fact, results);
    }
    if (regions_ != nullptr) regions_->after(step.fact).split(results);
    return results;
}

ClauseWalk::States ClauseWalk::assumeAtom(const Atom& atom, const States& states, Findings& findings,
                                          std::uint64_t since, bool onlyNew) const {
    const std::vector<Cases::Case>& cases = findings.cases[atom.predicate].all();
    States results;
    for (const State& state : states) {
        std::vector<Interval> given;
        given.reserve(atom.arguments.size());
        for (const Term argument : atom.arguments) given.push_back(state.rangeOf(Linear::of(argument)));
        const auto overlap = [](const Interval& a, const Interval& b) { return !meet(a, b).isEmpty(); };
        // Regions are many and differ only in their differences.
        std::vector<std::optional<Interval>> distances(regions_ != nullptr ? given.size() * given.size() : 0);
        const auto contradicts = [&](const Summary::Difference& wanted) {
            std::optional<Interval>& distance = distances[wanted.left * given.size() + wanted.right];
            if (!distance) distance = state.differenceOf(atom.arguments[wanted.left], atom.arguments[wanted.right]);
            return !overlap(*distance, wanted.range);
        };
        findings.budget -= static_cast<std::int64_t>(1 + cases.size() / 32);
        for (const Cases::Case& known : cases) {
            const bool isNew = state.isNew || known.changedAt > since;
            if ((onlyNew && !isNew) || !std::ranges::equal(given, known.summary.ranges(), overlap)) continue;
            if (regions_ != nullptr && std::ranges::any_of(known.summary.differences(), contradicts)) continue;
            State result = state;
            result.isNew = isNew;
            const bool possible = known.summary.applyTo(result, atom.arguments);
            findings.budget -= costOfSummary(result, atom.arguments.size());
            if (findings.budget <= 0) return {};
            if (possible) results.push_back(std::move(result));
        }
    }
    return results;
}

Term ClauseWalk::lemmaAt(StepId id, const State& state) {
    const auto& [computation, result] = std::get<Approximation>(system_.steps[id].detail);
    std::vector<Interval> ranges;
    ranges.reserve(computation.operands.size());
    for (const Value& operand : computation.operands) ranges.push_back(state.rangeOf(operand.number));
    const Lemma lemma = lemmaFor(system_.terms, computation, result, ranges);
    return lemmas_.try_emplace({id, lemma.premise}, lemma.conclusion).first->second;
}

/// Forgets the variables that no later step needs, and joins the states that then agree on their constants.
ClauseWalk::States ClauseWalk::condensed(const States& states, std::size_t index, Findings& findings) {
    if (liveAfter_.empty()) findLiveVariables(findings);
    const std::vector<Term>& live = liveAfter_[index];
    const Borders borders = regions_ != nullptr ? regions_->among(live) : Borders();
    Cases cases(regions_ != nullptr ? fewStates : findings.mostStates);
    for (const State& state : states) {
        findings.budget -= 2 * costOfSummary(state, live.size()) + cases.takeWork();
        if (findings.budget <= 0) return {};
        if (const std::optional<Summary> summary = Summary::of(system_.terms, state, live))
            cases.add(*summary, 0, nullptr, borders.regionOf(state));
    }
    States results;
    for (const Cases::Case& each : cases.all()) {
        State state = findings.start;
        state.isNew = true;
        if (each.summary.applyTo(state, live)) results.push_back(std::move(state));
    }
    return results;
}

} // namespace jhorn::horn
