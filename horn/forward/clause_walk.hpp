#pragma once

#include "horn/clauses.hpp"
#include "horn/forward/cases.hpp"
#include "horn/forward/regions.hpp"

#include <map>
#include <set>

namespace jhorn::horn {

/// What the walks through the clauses of one system share.
struct Findings {
    std::vector<Cases> cases; ///< By predicate.
    /// The Wrap steps at which a result may not fit.
    std::set<StepId> overflowing;
    /// The Check steps that may be reached.
    std::set<StepId> doubtful;
    /// The work that may still be done, in units of roughly a microsecond.
    std::int64_t budget;
    /// The most states that a walk keeps apart.
    std::size_t mostStates;
    /// The state that knows nothing.
    State start;
};

/// Follows a clause's path with abstract states, from what is known of the atoms in its body to its head.
class ClauseWalk {
public:
    struct Derived {
        Summary summary;
        std::uint64_t region = 0;
    };

    /// With regions, it keeps them apart.
    ClauseWalk(const System& system, const Clause& clause, const Regions* regions);

    /// What the clause derives. It may leave out what rests only on cases that have not changed after `since`.
    /// The result is meaningless once the budget is spent.
    std::vector<Derived> derive(Findings& findings, std::uint64_t since);

    [[nodiscard]] const std::vector<PredicateId>& premises() const { return premises_; }
    /// The lemmas that the last walk used at its Approximation steps, by step and premise.
    [[nodiscard]] const std::map<std::pair<StepId, Term>, Term>& lemmas() const { return lemmas_; }

private:
    using States = std::vector<State>;

    void findLiveVariables(Findings& findings);
    [[nodiscard]] std::size_t indexOf(StepId step) const;
    States take(StepId id, States states, Findings& findings, std::uint64_t since);
    States assumeAtom(const Atom& atom, const States& states, Findings& findings, std::uint64_t since,
                      bool onlyNew) const;
    Term lemmaAt(StepId id, const State& state);
    States condensed(const States& states, std::size_t index, Findings& findings);

    const System& system_;
    const Clause& clause_;
    const Regions* regions_;
    std::vector<StepId> steps_;
    // By index into `steps_`.
    std::vector<std::vector<std::size_t>> predecessors_;
    std::vector<unsigned> successorCounts_;
    std::vector<std::vector<Term>> liveAfter_; ///< Empty until first needed.
    std::vector<PredicateId> premises_;
    bool approximates_ = false;
    std::map<std::pair<StepId, Term>, Term> lemmas_;
};

} // namespace jhorn::horn
