// Putting findings as text, JSON or SARIF.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace jhorn::cli {

struct Context {
    const Options& options;
    const frontend::Compilation& compilation;
    const Statistics& statistics;
};

struct Report {
    std::string output;
    std::string errorOutput;
    ExitCode exitCode = ExitCode::Safe;
};

Report report(const Context& context, const Findings& findings);
/// Needs no program.
Report reportStop(const Options& options, Stopped stopped);

// These leave the exit code to `report`.
Report asText(const Context& context, const Findings& findings);
Report asJson(const Context& context, const Findings& findings);

} // namespace jhorn::cli
