// What the code lets on about the structures that it keeps. These are only guesses.
#pragma once

#include "heapmodel/shape/vocabulary.hpp"
#include "ir/analysis/control_flow.hpp"

#include <functional>

namespace jhorn::heapmodel::shape {

void forEachQuery(const ir::Program& program,
                  const std::function<void(ir::FunctionId, ir::BlockId, const ir::Query&)>& visit);

/// By variable: an earlier one that it most likely equals, as it is read from where that was stored or read.
std::vector<ir::VariableId> findLikelyAliases(const ir::Function& function, const ir::ControlFlow& flow);

/// The pairs of fields that the code sets to point at each other: `a.f = b` and, on the same path, `b.g = a`.
std::set<std::pair<ir::FieldId, ir::FieldId>> findMirroredFields(const ir::Program& program);

/// The last few inputs of the entry function that are drawn once, and that some code tests these keys for.
std::vector<Probe> findSoughtValues(const ir::Program& program, const std::vector<ir::FieldId>& keys);

} // namespace jhorn::heapmodel::shape
