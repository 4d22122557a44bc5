// The words that the formats share.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace jhorn::cli {

std::string_view nameOf(solver::Verdict verdict);
std::string_view nameOf(solver::Engine engine);
std::string_view nameOf(ir::FailureKind kind);
std::string_view nameOf(frontend::CheckKind kind);
std::string_view nameOf(CheckStatus status);

/// `SAFE`
std::string_view bannerOf(solver::Verdict verdict);
/// What SAFE means under these options, as a sentence.
std::string claimOf(const frontend::Options& options);
/// How it was proved, as a sentence.
std::string methodOf(const solver::Result& result);
/// Whether there is a Horn proof, in a few words.
std::string proofOf(const solver::Result& result);
/// `3 checks: 1 fails, 2 proved.`
std::string summaryOf(const std::vector<CheckResult>& checks);

std::string reasonOf(const Options& options, const Stopped& stopped);

/// What may turn UNKNOWN into a verdict, in sentences.
std::vector<std::string> adviceFor(const Options& options, solver::Obstacle obstacle);

/// Where jhorn chose among the classes of several files and that may matter: what it chose, and how to choose
/// otherwise.
std::vector<std::string> hintsOnEntry(const Options& options, const frontend::Compilation& compilation,
                                      solver::Verdict verdict);

double millisecondsOf(solver::Clock::duration time);

} // namespace jhorn::cli
