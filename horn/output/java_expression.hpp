#pragma once

#include "horn/terms/terms.hpp"

#include <string_view>

namespace jhorn::horn {

/// The formula as a Java expression over its variables' names, whose arithmetic does not overflow.
/// Nothing if it says more of a tag than whether it is zero.
std::optional<std::string> printAsJava(const Terms& terms, Term formula);

} // namespace jhorn::horn
