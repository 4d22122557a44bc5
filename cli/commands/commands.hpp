// What each command does with the compiled program.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace jhorn::cli {

/// `counts` receives sizes and rule firings.
Findings runCommand(const Options& options, const frontend::Compilation& compilation, solver::Deadline deadline,
                    std::map<std::string, std::uint64_t>& counts);

/// All that a command is given.
struct Job {
    const Options& options;
    const frontend::Compilation& compilation;
    /// That of the options, with a deadline and a place to show progress.
    solver::Request request;
    std::map<std::string, std::uint64_t>& counts;
};

Findings verifyProgram(const Job& job);    // verification.cpp
Findings compareSides(const Job& job);     // comparison.cpp
Findings executeProgram(const Job& job);   // execution.cpp
Findings writeHornClauses(const Job& job); // stages.cpp
Findings listProgram(const Job& job);      // stages.cpp

/// The same sources, compiled again.
frontend::Compilation withSeparateChecks(const Job& job);

/// All checks together.
solver::Result verifyWhole(const Job& job, solver::Request request);

/// For the page, once the verdict is known.
Overview overviewOf(const Job& job, const Verification& verification);

/// Takes the program that far. If `firings` is given, it receives each rule firing.
ir::Program programAt(Stage last, const Job& job, std::vector<Firing>* firings = nullptr);

/// The intermediate language as text.
std::string listFunctions(const ir::Program& program, bool withLibrary);

/// Makes the options tell `firings` of each rule firing.
void recordFirings(heapmodel::Options& options, std::vector<Firing>& firings);

} // namespace jhorn::cli
