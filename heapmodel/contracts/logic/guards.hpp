#pragma once

#include "heapmodel/contracts/logic/conditions.hpp"

namespace jhorn::heapmodel::contracts {

/// Literals that all hold, sorted.
struct Guard {
    std::vector<Literal> literals;
    Trace trace; ///< Of what happens under it.

    /// Whether it holds wherever the other does.
    [[nodiscard]] bool isWeakerThan(const Guard& other) const;
    /// Keeps what the two have in common. Says whether that is less.
    bool weakenTo(const Guard& other);
};

/// The choices that a path has made, of those that `keeps` accepts.
Guard guardOf(const Conditions& conditions, const std::function<bool(Literal)>& keeps);

Conditions conditionsOf(Terms& terms, const Guard& guard);

/// Adds one more alternative, and shortens them all where `a && x || a && !x && b` can be `a && x || a && b`.
void addAlternative(std::vector<Guard>& alternatives, Guard guard);

} // namespace jhorn::heapmodel::contracts
