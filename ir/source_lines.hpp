#pragma once

#include "ir/source.hpp"

namespace jhorn::ir {

/// All that `sourceLine` gives, line 1 first, for those who need many: it reads the file from its start each time.
std::vector<std::string_view> sourceLines(const SourceFile& file);

} // namespace jhorn::ir
