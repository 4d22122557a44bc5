#pragma once

#include "frontend/frontend.hpp"

#include <string>

namespace jhorn::cli {

/// Sets the entry and the checks from an SV-COMP property file, and gives the property's text.
/// Throws InputError if it is not one of those that jhorn checks.
std::string applyProperty(const std::string& file, frontend::Options& options);

} // namespace jhorn::cli
