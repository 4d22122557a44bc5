// What is said of a program that was neither proved nor refuted.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace jhorn::cli {

std::string_view nameOf(solver::Loss::Kind kind);

/// Where the finest clauses lost the knowledge that a proof needs, if a derivation has shown it.
const solver::Loss* lossOf(const solver::Result& result);

/// The sections on which checks are proved and on where knowledge was lost.
std::string describeUnknown(const ir::Program& program, const Verification& verification);

/// What may lead to a verdict, in sentences: first about the program, then about the options.
std::vector<std::string> adviceFor(const Options& options, const ir::Program& program,
                                   const Verification& verification);

} // namespace jhorn::cli
