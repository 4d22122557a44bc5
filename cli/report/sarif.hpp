#pragma once

#include "cli/diagnostics.hpp"

namespace jhorn::cli {

/// A SARIF 2.1.0 log of one run. Files under the working folder are named relative to it.
std::string asSarif(const Diagnostics& diagnostics);

} // namespace jhorn::cli
