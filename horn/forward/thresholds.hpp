#pragma once

#include "horn/clauses.hpp"

namespace jhorn::horn {

/// Where the bounds of a variable are likely to come to rest: next to the constants that it is compared with, or that
/// any variable is which it is copied to or compared with.
class Thresholds {
public:
    /// Powers of two leave room for a value that is large, but too small to overflow.
    Thresholds(const System& system, bool withPowers);

    /// Sorted.
    [[nodiscard]] std::span<const Integer> of(Term parameter) const { return byLeader_.at(leaderOf_.at(parameter)); }
    /// Whether the two are copied to or compared with each other, if only through others.
    [[nodiscard]] bool areAlike(Term parameter, Term other) const {
        return leaderOf_.at(parameter) == leaderOf_.at(other);
    }

private:
    Term leader(Term variable);

    std::unordered_map<Term, Term> leaderOf_;
    std::unordered_map<Term, std::vector<Integer>> byLeader_;
};

/// Whether the number is so close to the end of int or long that it stems from wrap-around or a type's range.
bool isNearOverflow(Integer value);

} // namespace jhorn::horn
