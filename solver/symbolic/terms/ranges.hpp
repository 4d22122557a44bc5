#pragma once

#include "solver/symbolic/terms/term.hpp"

namespace jhorn::solver::symbolic {

using ArgumentRanges = std::array<Interval, 3>;

/// Holds every value that the term has on any JVM while its arguments lie in these ranges.
Interval rangeOf(const Term& term, const ArgumentRanges& arguments);

/// Cuts a floating-point range at the infinities, at -1 and 1 and at the zeros. Each cut, and NaN, is a piece too.
std::vector<Interval> cutIntoPieces(Type type, const Interval& range);

/// As `rangeOf`, for floating-point arithmetic and Math functions.
Interval floatingRangeOf(const Term& term, const Interval& first, const Interval& second);

} // namespace jhorn::solver::symbolic
