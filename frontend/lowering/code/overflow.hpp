#pragma once

#include "frontend/lowering/building/folding_builder.hpp"

namespace jhorn::frontend::lowering {

/// Whether the operator can leave the range of int or long.
bool mayOverflow(ir::Operator op);

/// Goes to `overflows` if the exact result does not fit its type, else to `fits`. A divisor is not zero.
void testOverflow(FoldingBuilder& code, ir::Operator op, ir::Operand left, ir::Operand right, Label& overflows,
                  Label& fits);

} // namespace jhorn::frontend::lowering
