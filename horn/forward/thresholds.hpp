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
    [[nodiscard]] std::span<const Integer> of(Term parameter) const { return byGroup_.at(alike_.groupOf(parameter)); }
    /// Whether the two are copied to or compared with each other, if only through others.
    [[nodiscard]] bool areAlike(Term parameter, Term other) const {
        return alike_.groupOf(parameter) == alike_.groupOf(other);
    }

private:
    ir::Partition alike_;
    std::unordered_map<Term, std::vector<Integer>> byGroup_;
};

/// Of some sorted stops, the nearest at or above the bound; infinity if there is none.
Integer nextStop(std::span<const Integer> stops, Integer bound);
/// The same downwards.
Integer previousStop(std::span<const Integer> stops, Integer bound);

/// Whether the number is so close to the end of int or long that it stems from wrap-around or a type's range.
bool isNearOverflow(Integer value);

} // namespace jhorn::horn
