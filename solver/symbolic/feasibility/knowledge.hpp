#pragma once

#include "solver/symbolic/feasibility/paths.hpp"

namespace jhorn::solver::symbolic {

/// The ranges that a path's conditions confine terms to. It settles most branches without a solver.
/// Moving to another path undoes only what the two do not share.
class Knowledge {
public:
    explicit Knowledge(const Terms& terms) : terms_(terms) {}

    /// False if the path's conditions contradict each other.
    bool moveTo(const Path* path) { return path == current_ ? isConsistent() : travel(path); }

    /// What was recorded of this very term.
    [[nodiscard]] Interval factOf(TermId id) const { return id < facts_.size() ? facts_[id] : terms_[id].range; }
    /// Also looks a few levels into the term.
    [[nodiscard]] Interval rangeOf(Value value, int depth = 3) const;
    /// A constant, if the path leaves it one value.
    [[nodiscard]] Value simplified(Value value, int depth = 3) const;

private:
    struct Level {
        const Path* path;
        std::size_t changes; ///< How many there were before it.
        bool consistent;
    };

    struct Fact {
        Value value;
        Interval range;
    };

    [[nodiscard]] bool isConsistent() const { return levels_.back().consistent; }
    bool travel(const Path* path);
    bool assume(Value condition);
    void deduce(const Term& term, const Interval& range);
    void deduceFromComparison(const Term& term, bool holds);
    void deduceFromFloatingComparison(const Term& term, bool holds);
    void deduceFromSum(const Term& term, const Interval& range);

    const Terms& terms_;
    const Path* current_ = nullptr;
    std::vector<Level> levels_; ///< By depth.
    std::vector<Interval> facts_;
    std::vector<std::pair<TermId, Interval>> changes_;
    std::vector<Fact> pending_;
};

/// The range of a value, given that of its term.
inline Interval rangeThrough(Value value, const Interval& ofTerm) {
    const bool isNegated = !value.isConstant() && value.bits != 0;
    return isNegated && ofTerm.isPoint() ? Interval{1 - ofTerm.low, 1 - ofTerm.low} : ofTerm;
}

} // namespace jhorn::solver::symbolic
