#pragma once

#include "horn/clauses.hpp"

namespace jhorn::horn {

/// The clauses of a program over scalars and relations, as heapmodel::abstractHeap makes it.
/// If they cannot derive `failure`, no run reaches a Fail or an Unsupported.
System encode(const ir::Program& program, Terms& terms);

} // namespace jhorn::horn
