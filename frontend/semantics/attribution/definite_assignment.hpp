#pragma once

#include "frontend/semantics/typed_tree.hpp"

namespace jhorn::frontend::semantics {

/// The first read of a local variable that is not definitely assigned (JLS 16), as a `LocalAccess`; null if none.
const typed::Expression* findUnassignedUse(const typed::Body& body);

} // namespace jhorn::frontend::semantics
