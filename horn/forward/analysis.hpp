// Invariants by abstract interpretation of the clauses: value sets, ranges, differences and linear equalities.
//
// Nothing here is trusted. The facts count only once a solver has checked them against each clause.
#pragma once

#include "horn/clauses.hpp"
#include "horn/forward/cases.hpp"

#include <set>

namespace jhorn::horn {

enum class Effort : std::uint8_t {
    /// One case a predicate.
    Convex,
    /// A handful of cases a predicate: enough for flags and small sets of values.
    Quick,
    /// Hundreds of cases: enough to list the states of a controller or the results of a function of small arguments.
    Thorough,
    /// One case for each region of the tracked arrays; see regions.hpp.
    Regions,
    /// A few in each of the refined regions.
    CasesInRegions,
    /// One case for each order of the numbers of a small class or loop.
    Orders,
};

struct Inference {
    /// Satisfies every clause. It is `truth` throughout if the analysis ran out of its budget.
    Model facts;
    /// By predicate, what the facts were made from.
    std::vector<Cases> cases;
    /// The Wrap steps that never change a result.
    std::set<StepId> idleWraps;
    /// The Check steps that the facts do not rule out, if there are facts.
    std::set<StepId> doubtful;

    [[nodiscard]] bool provesSafety() const { return facts[failure] == falsity; }
};

/// Adds to the system's Approximation steps the lemmas that the facts rest on. Those hold in every run.
Inference analyse(System& system, Effort effort);

/// Two models of a system's clauses make a third.
Model conjoined(Terms& terms, const Model& a, const Model& b);
/// What both know, with the cases of the later one.
Inference combined(Terms& terms, Inference earlier, Inference later);

/// By column, the numbers of its type.
std::vector<Interval> limitsOf(const Predicate& predicate);

} // namespace jhorn::horn
