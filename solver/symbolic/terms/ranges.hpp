#pragma once

#include "solver/symbolic/terms/term.hpp"

namespace jhorn::solver::symbolic {

using ArgumentRanges = std::array<Interval, 3>;

/// Holds every value that the term has on any JVM while its arguments lie in these ranges.
Interval rangeOf(const Term& term, const ArgumentRanges& arguments);

/// The same for floating-point arithmetic and Math functions.
Interval floatingRangeOf(const Term& term, const Interval& first, const Interval& second);

} // namespace jhorn::solver::symbolic
