#pragma once

#include "ir/analysis/control_flow.hpp"

namespace jhorn::ir {

/// A moment in a block: step 0 is its start, step `i + 1` its statement `i`, and the step after those its terminator.
struct Point {
    BlockId block = none;
    std::uint32_t step = 0;
};

/// Whether every path to `later` has gone through `earlier`, a different point.
inline bool dominates(const ControlFlow& flow, Point earlier, Point later) {
    return earlier.block == later.block ? earlier.step < later.step : flow.dominates(earlier.block, later.block);
}

/// By variable: where it is defined. The block is `none` if that is nowhere reachable.
std::vector<Point> findDefinitions(const Function& function, const BlockOrder& flow);

/// The statement at a point, if there is one and it is of this kind.
template <class Kind>
const Kind* operationAt(const Function& function, Point point) {
    if (point.block == none || point.step == 0) return nullptr;
    const std::vector<Statement>& statements = function.blocks[point.block].statements;
    return point.step > statements.size() ? nullptr : std::get_if<Kind>(&statements[point.step - 1].operation);
}

} // namespace jhorn::ir
