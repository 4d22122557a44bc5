// From each command's findings to the form that SARIF and the page share.
#pragma once

#include "cli/diagnostics.hpp"
#include "cli/report/report.hpp"

namespace jhorn::cli {

/// For the commands that look for problems.
Diagnostics diagnose(const Context& context, const Findings& findings);

Diagnostics diagnose(const frontend::Compilation& compilation, const Verification& verification);

/// Those that fail or are unknown, of a program with separate checks.
std::vector<Problem> problemsOf(const frontend::Compilation& compilation, const std::vector<CheckResult>& checks);

} // namespace jhorn::cli
