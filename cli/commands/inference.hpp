// The commands that take a code base, which has no entry: `jhorn infer`, and `jhorn ir --stage modular`.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace jhorn::cli {

inline bool takesCodeBase(const Options& options) {
    return options.command == Command::Infer || options.stage == Stage::Modular;
}

/// Compiles the sources too. What is not done by the deadline is listed.
Findings runOnCodeBase(const Options& options, solver::Deadline deadline, Statistics& statistics);

} // namespace jhorn::cli
