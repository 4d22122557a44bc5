// The question whether some inputs meet all of a few conditions, and the ways to answer it, cheapest first.
#pragma once

#include "solver/symbolic/feasibility/knowledge.hpp"
#include "solver/symbolic/terms/sequences.hpp"

namespace jhorn::solver::symbolic {

/// How hard to try, in Z3's resource units: a few million a second. Unlike time, it gives repeatable results.
/// With none, Z3 is not asked.
using Effort = std::uint64_t;

struct Query {
    Terms& terms;
    Evaluator& evaluator;
    /// Of the path that the conditions are from.
    const Knowledge& knowledge;
    std::vector<Value> conditions;
    std::vector<TermId> cone; ///< Of the conditions.
    Effort effort;

    [[nodiscard]] bool hasFloats() const {
        return std::ranges::any_of(cone, [&](TermId id) { return ir::isFloating(terms[id].type); });
    }

    /// How many of the conditions a model of a run fails.
    [[nodiscard]] std::size_t failuresUnder(const SharedModel& model) const {
        evaluator.use(model);
        return std::ranges::count_if(conditions, [&](Value condition) { return !evaluator.holds(condition); });
    }
};

struct Solution {
    Status status = Status::Undecided;
    SharedModel model; ///< If Feasible; it was evaluated and meets the conditions.
};

/// Fills the places of an input text that no condition speaks of.
inline constexpr char16_t filler = u'a';

/// Changes one input of the model at a time, to values that the conditions mention. Never says Infeasible.
Solution repair(const Query& query, const Model& start);

/// Computes the ranges of all terms, and splits those of a few until each part fails a condition or
/// holds a model.
Solution bisect(const Query& query);

/// The range of each term of the cone, in its order; empty if the ranges show that the conditions cannot hold.
std::vector<Interval> rangesOf(const Query& query);

} // namespace jhorn::solver::symbolic
