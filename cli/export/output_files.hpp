#pragma once

#include "cli/report/report.hpp"

namespace jhorn::cli {

/// Writes the files that the options ask for, and notes them in the findings.
void writeFiles(const Context& context, Findings& findings);

} // namespace jhorn::cli
