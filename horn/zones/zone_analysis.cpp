#include "horn/zones/zone_analysis.hpp"

#include "horn/forward/thresholds.hpp"
#include "horn/zones/case_splits.hpp"
#include "horn/zones/envelopes.hpp"
#include "horn/zones/knowledge.hpp"
#include "ir/ghost_names.hpp"

#include <array>
#include <utility>

namespace jhorn::horn {
namespace {

/// Where branches meet, up to this many states stay apart.
constexpr std::size_t mostPlainStates = 6;
constexpr std::size_t mostSplitStates = 64;
constexpr std::size_t mostSplits = 3;
constexpr std::int64_t mostStepsTaken = 50'000;

constexpr std::array<Integer, 2> stopsForDifferences{-1, 0};
constexpr std::array<Integer, 3> stopsForTallies{-1, 0, 1};
/// The ends of int, and the bounds of an empty tree just beyond them.
constexpr std::array<Integer, 6> stopsForInts{-powerOfTwo(31) - 1, -powerOfTwo(31), 1 - powerOfTwo(31),
                                              powerOfTwo(31) - 1,  powerOfTwo(31),  powerOfTwo(31) + 1};

class Analysis {
public:
    explicit Analysis(System& system)
        : system_(system), thresholds_(system, false), envelopes_(system, thresholds_), uses_(system.steps.size()),
          states_(system.steps.size()), invariants_(system.predicates.size()) {
        for (const Clause& clause : system.clauses) conclusions_.emplace(clause.last, &clause.head);
        findRegions();
    }

    Inference run() {
        for (const auto& [start, steps] : regions_) pending_.insert(start);
        while (!pending_.empty() && stepsTaken_ < mostStepsTaken) walk(pending_.extract(pending_.begin()).value());
        if (stepsTaken_ >= mostStepsTaken) return {Model(system_.predicates.size(), truth)};

        Inference inference{.doubtful = std::exchange(doubtful_, {})};
        for (PredicateId id = 0; id < system_.predicates.size(); ++id) inference.facts.push_back(factsOf(id));
        for (StepId id = 0; id < system_.steps.size(); ++id)
            if (std::holds_alternative<Wrap>(system_.steps[id].detail) && !overflowing_.contains(id))
                inference.idleWraps.insert(id);
        return inference;
    }

    /// Starts afresh, with the splits that the last run left open. Says whether there are any.
    bool splitCases() {
        bool any = false;
        for (PredicateId id = 0; id < system_.predicates.size(); ++id) {
            Invariant& invariant = invariants_[id];
            for (const auto& [condition, known] : std::exchange(invariant.cases, {}))
                for (const Term split : caseSplitsOf(system_, id, invariant.entry, thresholds_))
                    if (!known.truthOf(split) && invariant.splits.size() < mostSplits)
                        invariant.splits.push_back(split);
            any = any || !invariant.splits.empty();
        }
        mostStates_ = mostSplitStates;
        overflowing_.clear();
        return any;
    }

private:
    using States = std::vector<Knowledge>;

    /// A region is the steps that go back to one first step. Walking it serves all its clauses at once.
    void findRegions() {
        const auto leadsToClause = [&](StepId id) { return uses_[id] > 0 || conclusions_.contains(id); };
        for (StepId id = system_.steps.size(); id-- > 0;)
            if (leadsToClause(id))
                for (const StepId from : system_.predecessorsOf(id)) ++uses_[from];
        std::vector<StepId> starts;
        for (StepId id = 0; id < system_.steps.size(); ++id) {
            const Step& step = system_.steps[id];
            starts.push_back(step.previous == ir::none ? id : starts[step.previous]);
            if (!leadsToClause(id)) continue;
            regions_[starts.back()].push_back(id);
            if (const auto* atom = std::get_if<Atom>(&step.detail))
                invariants_[atom->predicate].users.insert(starts.back());
        }
    }

    void walk(StepId start) {
        const auto* first = std::get_if<Atom>(&system_.steps[start].detail);
        const PredicateId entry = first == nullptr ? ir::none : invariants_[first->predicate].entry;
        for (const StepId id : regions_.at(start)) {
            States states(id == start ? 1 : 0, Knowledge(system_.terms));
            for (const StepId from : system_.predecessorsOf(id)) {
                auto& [known, usesLeft] = states_[from];
                std::ranges::move(--usesLeft == 0 ? std::exchange(known, {}) : known, std::back_inserter(states));
            }
            for (; states.size() > mostStates_; states.pop_back()) states.end()[-2].join(states.back());
            stepsTaken_ += std::ssize(states);
            if (const auto* atom = std::get_if<Atom>(&system_.steps[id].detail)) states = assume(*atom, states);
            for (Knowledge& state : std::exchange(states, {}))
                if (take(id, state)) states.push_back(std::move(state));
            for (auto [head, end] = conclusions_.equal_range(id); head != end; ++head)
                conclude(*head->second, states, entry);
            if (uses_[id] > 0) states_[id] = {std::move(states), uses_[id]};
        }
    }

    [[nodiscard]] bool take(StepId id, Knowledge& state) {
        const Step& step = system_.steps[id];
        if (std::holds_alternative<Check>(step.detail)) doubtful_.insert(id);
        if (const auto* wrap = std::get_if<Wrap>(&step.detail)) {
            if (state.entails(wrap->fits)) return state.assume(wrap->unchanged);
            overflowing_.insert(id);
        }
        return state.assume(step.fact);
    }

    Term applied(Term formula, const Atom& atom) {
        return system_.terms.replace(formula, system_.predicates[atom.predicate].parameters, atom.arguments);
    }

    States assume(const Atom& atom, const States& states) {
        const Invariant& invariant = invariants_[atom.predicate];
        const Envelopes::Extended arguments = envelopes_.extend(invariant.entry, atom.arguments);
        States results;
        for (const auto& [condition, known] : invariant.cases) {
            const Term given = applied(condition, atom);
            const Knowledge renamed = known.about(invariant.columns, arguments.columns);
            for (Knowledge state : states)
                if (state.assume(given) && state.assume(renamed) && state.assume(arguments.definition))
                    results.push_back(std::move(state));
        }
        return results;
    }

    /// `entry` is that of the function whose region is being walked.
    void conclude(const Atom& head, const States& states, PredicateId entry) {
        const Predicate& predicate = system_.predicates[head.predicate];
        Invariant& invariant = invariants_[head.predicate];
        const bool isInFunction = predicate.role != Role::Failure && predicate.role != Role::Relation;
        // The envelope of an entry is worked out where that is assumed.
        if (!isInFunction || predicate.role == Role::Entry) entry = ir::none;
        invariant.entry = predicate.role == Role::Entry ? head.predicate : entry;
        invariant.columns = envelopes_.extend(entry, predicate.parameters).columns;
        const std::vector<Term> arguments = envelopes_.extend(entry, head.arguments).columns;
        for (const Knowledge& state : states)
            forEachCase(head, state, invariant.splits, truth, [&](Term condition, const Knowledge& part) {
                if (add(head.predicate, condition, part.about(arguments, invariant.columns)))
                    pending_.insert(invariant.users.begin(), invariant.users.end());
            });
    }

    void forEachCase(const Atom& head, const Knowledge& state, std::span<const Term> splits, Term condition,
                     const std::function<void(Term, const Knowledge&)>& visit) {
        if (splits.empty()) return visit(condition, state);
        for (const Term side : {splits.front(), system_.terms.negation(splits.front())})
            if (Knowledge part = state; part.assume(applied(side, head)))
                forEachCase(head, part, splits.subspan(1), system_.terms.all({condition, side}), visit);
    }

    /// Says whether the invariant grew.
    bool add(PredicateId id, Term condition, const Knowledge& derived) {
        Invariant& invariant = invariants_[id];
        const auto [known, isNew] = invariant.cases.try_emplace(condition, derived);
        const bool grew = isNew || known->second.join(derived, [&](const auto& grown) { return widened(grown); });
        for (const Term extreme : std::span(invariant.columns).subspan(system_.predicates[id].parameters.size()))
            known->second.forgetSumsWith(extreme);
        return grew;
    }

    [[nodiscard]] Integer widened(const Zone::Difference& grown) const {
        const auto [first, variable] = std::minmax({envelopes_.sampleOf(grown.left), envelopes_.sampleOf(grown.right)});
        if (first != Zone::origin)
            return thresholds_.areAlike(first, variable) ? nextStop(stopsForDifferences, grown.most) : infinity;
        if (system_.terms[variable].name.ends_with(ir::tallyName)) return nextStop(stopsForTallies, grown.most);
        const std::span<const Integer> own = thresholds_.of(variable);
        return std::min(nextStop(stopsForInts, grown.most),
                        grown.right == Zone::origin ? nextStop(own, grown.most) : -previousStop(own, -grown.most));
    }

    Term factsOf(PredicateId id) {
        std::vector<Term> cases;
        for (const auto& [condition, known] : invariants_[id].cases) cases.push_back(factsOf(condition, known));
        return system_.terms.any(std::move(cases));
    }

    Term factsOf(Term condition, const Knowledge& known) {
        Terms& terms = system_.terms;
        std::vector<Term> facts{condition};
        for (const auto& [variable, holds] : known.booleans())
            facts.push_back(holds ? variable : terms.negation(variable));
        for (const Zone::Difference& difference : known.zone().essentialDifferences())
            facts.push_back(envelopes_.formulaOf(difference));
        for (const Linear& sum : known.sums()) facts.push_back(terms.equal(sum, 0));
        return terms.all(std::move(facts));
    }

    struct Invariant {
        PredicateId entry = ir::none; ///< Of its function, unless that is the program's entry.
        std::vector<Term> columns;    ///< Its parameters and their envelope.
        std::vector<Term> splits;
        /// By the side that they take of each split.
        std::map<Term, Knowledge> cases;
        std::set<StepId> users; ///< Regions.
    };

    System& system_;
    Thresholds thresholds_;
    Envelopes envelopes_;
    /// By first step.
    std::map<StepId, std::vector<StepId>> regions_;
    std::multimap<StepId, const Atom*> conclusions_;
    std::set<StepId> pending_;
    std::set<StepId> overflowing_;
    std::set<StepId> doubtful_;
    std::size_t mostStates_ = mostPlainStates;
    std::int64_t stepsTaken_ = 0;

    // By step
    std::vector<unsigned> uses_;
    /// During a walk: the states after it, and how many steps have yet to take them.
    std::vector<std::pair<States, unsigned>> states_;

    std::vector<Invariant> invariants_; ///< By predicate.
};

} // namespace

bool measuresStructures(const System& system) {
    return std::ranges::any_of(system.predicates, [](const Predicate& predicate) {
        return std::ranges::any_of(predicate.columns, [](const ir::Variable& column) {
            return column.name == ir::tallyName || column.name == ir::leastKeyName ||
                   column.name == ir::greatestKeyName;
        });
    });
}

Inference analyseZones(System& system) {
    Analysis analysis(system);
    Inference plain = analysis.run();
    if (plain.provesSafety() || !analysis.splitCases()) return plain;
    Inference split = analysis.run();
    // Cases that prove nothing would only burden the next solver.
    return std::move(split.provesSafety() ? split : plain);
}

} // namespace jhorn::horn
