#pragma once

#include "horn/encoding/calculator.hpp"

namespace jhorn::horn {

/// An operator or a cast whose operands are integers.
Value computeIntegral(Calculator& calculator, const Computation& computation);

struct Multiple {
    Linear factor;
    Linear product;
};

/// Two products with a common factor are ordered as their other factors are, so long as all three are small enough to
/// rule out overflow. That keeps `row * width + column` below `height * width`.
Term productsAreOrdered(Terms& terms, ir::Type type, const Linear& common, const Multiple& a, const Multiple& b);

/// What holds of the product `dividend / divisor * divisor`.
Term roundsToMultiple(Terms& terms, const Linear& dividend, const Linear& divisor, const Linear& product);

} // namespace jhorn::horn
