#pragma once

#include "horn/encoding/calculator.hpp"

namespace jhorn::horn {

/// An operator or a cast whose operands are integers.
Value computeIntegral(Calculator& calculator, const Computation& computation);

} // namespace jhorn::horn
