// Comparisons of floating-point numbers that follow from how one was made of the other.
//
// Ranges cannot see that `t * x` stays below `x + p`, however narrow they are, and Z3 needs circuits of many thousand
// gates. But rounding is monotone, so what holds of real numbers there holds of their floating-point results.
#pragma once

#include "solver/symbolic/terms/terms.hpp"

#include <functional>

namespace jhorn::solver::symbolic {

/// The range of a comparison of floating-point numbers, given those of the terms below it.
Interval rangeByOrder(const Terms& terms, const Term& comparison, const std::function<Interval(Value)>& rangeOf);

} // namespace jhorn::solver::symbolic
