#pragma once

#include "horn/encoding/calculator.hpp"

namespace jhorn::horn {

/// An operator, cast or numeric intrinsic that takes or gives a float or a double.
Value computeFloating(Calculator& calculator, const Computation& computation);

} // namespace jhorn::horn
