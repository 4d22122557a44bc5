#pragma once

#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

/// The answer to a question of `jhorn.Shape` about the structure at `root`; nothing if the heap does not decide it.
/// `value` is what the query asks for, in the output.
/// `inEntry` says that the heap is the whole program's, not just a callee's part.
std::optional<ir::Operand> answer(Path& path, const ir::Query& query, Value root, const ir::Operand& value,
                                  bool inEntry);

} // namespace jhorn::heapmodel::shape
