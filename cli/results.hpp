// What each command finds, before it is put as text or JSON.
#pragma once

#include "cli/infer/findings.hpp"
#include "cli/shape/findings.hpp"
#include "frontend/frontend.hpp"
#include "solver/portfolio/portfolio.hpp"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace jhorn::cli {

enum class ExitCode : std::uint8_t { Safe = 0, Unsafe = 1, BadInput = 2, Unknown = 3, InternalError = 70 };

enum class CheckStatus : std::uint8_t { Proved, Fails, Unreachable, Unknown };

struct CheckResult {
    frontend::Check check;
    CheckStatus status = CheckStatus::Unknown;
    std::optional<ir::Run> failing;
    std::string reason; ///< If Unknown.
};

/// Java source that makes a failure happen.
struct Replay {
    std::string folder;
    std::string mainClass;
    std::vector<std::string> commands;
    /// Why the JVM may not show the failure, in sentences.
    std::vector<std::string> caveats;
};

/// What the page of `--report` shows, whether or not `--each` and `--invariants` were given.
struct Overview {
    frontend::Compilation separated; ///< With separate checks.
    std::vector<CheckResult> checks; ///< Of `separated`.
    /// Their positions are in the command's own compilation.
    std::vector<solver::Invariant> invariants;
};

struct Verification {
    solver::Result result;
    std::vector<CheckResult> checks; ///< With `--each`.
    std::optional<Replay> replay;
    // The files that were written.
    std::string witness;
    std::string certificate;
    /// If the verdict is unknown without `--each`: what there was time to find out about each check.
    std::vector<CheckResult> survey;
    std::optional<Overview> overview; ///< With `--report`.
};

struct Clauses {
    std::string text;
};

struct Firing {
    std::string rule;
    std::string detail; ///< `file:line: statement`
};

struct Comparison {
    struct Side {
        heapmodel::Statistics placement;
        solver::Result result;
        // With `--report`.
        ir::Program program;
        std::string listing;
        std::vector<Firing> firings;
    };

    Side naive;
    Side simplified;
};

struct Listing {
    std::vector<Firing> firings;
    std::string text;
};

struct Execution {
    ir::Run run;
    // In JSON only; text goes out while the program runs.
    std::string output;
    std::string errorOutput;
};

/// A limit ended the command before it had a result.
struct Stopped {
    bool byTime = true; ///< Else by memory.
    std::string during; ///< Such as `while reading the sources`; may be empty.
};

using Findings = std::variant<Verification, Clauses, Comparison, Listing, Execution, ShapeSurvey, Inference, Stopped>;

/// For `--stats`.
struct Statistics {
    struct StageTime {
        std::string stage;
        solver::Clock::duration time;
    };

    std::vector<StageTime> stages;
    std::map<std::string, std::uint64_t> counts;
};

} // namespace jhorn::cli
