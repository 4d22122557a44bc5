// A conjunction that never splits into cases. A disjunction waits until all but one of its sides are refuted. If it
// selects a value, as a minimum does, what holds on all its sides is known meanwhile.
#pragma once

#include "horn/forward/equalities.hpp"
#include "horn/zones/zone.hpp"

namespace jhorn::horn {

class Knowledge {
public:
    explicit Knowledge(const Terms& terms) : terms_(&terms) {}

    // These return false if it is then contradictory, and of no further use.
    [[nodiscard]] bool assume(Term formula);
    [[nodiscard]] bool assume(const Knowledge& other);

    /// Nothing if a glance does not tell.
    [[nodiscard]] std::optional<bool> truthOf(Term formula) const;
    /// Looks harder. Takes a conjunction of inequalities.
    [[nodiscard]] bool entails(Term formula) const;

    /// What it says of `from`, said of `to`.
    [[nodiscard]] Knowledge about(std::span<const Term> from, std::span<const Term> to) const;
    /// Keeps what the other knows too. Says whether anything was lost.
    bool join(const Knowledge& other, const Zone::Widening& widen = {});
    void forgetSumsWith(Term variable);

    /// Such as `formula` is true, or false.
    using Claim = std::pair<Term, bool>;
    [[nodiscard]] const std::vector<Claim>& booleans() const { return booleans_; }
    [[nodiscard]] const Zone& zone() const { return zone_; }
    /// These equal zero, which the zone cannot say.
    [[nodiscard]] const std::vector<Linear>& sums() const { return sums_; }

private:
    [[nodiscard]] std::optional<bool> isZero(const Linear& expression) const;
    [[nodiscard]] Interval rangeOf(const Linear& expression) const;
    /// Slower, and also uses the sums.
    [[nodiscard]] Interval exactRangeOf(const Linear& expression) const;
    [[nodiscard]] Equalities equalities() const;
    void keepSums(const Equalities& equalities);

    [[nodiscard]] bool take(Claim claim);
    [[nodiscard]] bool takeOneOf(Claim claim);
    [[nodiscard]] bool takeAtMostZero(const Linear& expression);
    [[nodiscard]] bool takeZero(const Linear& expression);
    [[nodiscard]] bool takeNonZero(Term equation);
    [[nodiscard]] bool narrow(const Linear& expression, const Interval& range);
    [[nodiscard]] bool joinSelected(Term selection);
    [[nodiscard]] bool propagate();

    const Terms* terms_;
    Zone zone_;
    std::vector<Claim> booleans_;
    std::vector<Linear> sums_;
    /// Disjunctions and disequalities.
    std::vector<Claim> waiting_;
    bool isRevisiting_ = false;
};

} // namespace jhorn::horn
