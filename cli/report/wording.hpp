// The words that text and JSON share.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace jhorn::cli {

std::string_view nameOf(solver::Verdict verdict);
std::string_view nameOf(solver::Engine engine);
std::string_view nameOf(ir::FailureKind kind);
std::string_view nameOf(frontend::CheckKind kind);
std::string_view nameOf(CheckStatus status);

std::string reasonOf(const Options& options, const Stopped& stopped);

/// What may turn UNKNOWN into a verdict, in sentences.
std::vector<std::string> adviceFor(const Options& options, solver::Obstacle obstacle);

double millisecondsOf(solver::Clock::duration time);

} // namespace jhorn::cli
