// What each command does with the compiled program.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace jhorn::cli {

/// `counts` receives sizes and rule firings.
Findings runCommand(const Options& options, const frontend::Compilation& compilation, solver::Deadline deadline,
                    std::map<std::string, std::uint64_t>& counts);

/// Writes the files that the options ask for, and notes them in the findings.
void writeFiles(const Options& options, const frontend::Compilation& compilation, Findings& findings);

} // namespace jhorn::cli
