#pragma once

#include "frontend/frontend.hpp"
#include "solver/portfolio/portfolio.hpp"

#include <optional>
#include <string>

namespace jhorn::cli {

enum class Command : std::uint8_t { Verify, Horn, Compare, Ir, Run, Shape, Infer };
enum class Format : std::uint8_t { Text, Json, Sarif };
enum class Stage : std::uint8_t { Lowered, Naive, Simplified, Abstracted, Modular };

struct Options {
    Command command = Command::Verify;
    frontend::Options frontend;
    /// Complete but for its deadline. Its heap model is set for every command but `verify` and `shape`.
    solver::Request request;
    /// What is checked, as an SV-COMP property.
    std::string specification;
    double timeout = 60;

    Format format = Format::Text;
    std::string pageFile;
    bool statistics = false;
    bool verbose = false;

    // verify
    bool each = false;
    bool showsTrace = false;
    std::string certificateFile;
    std::string replayFolder;
    std::string witnessFile;
    // shape
    std::string dotFile;
    // infer
    bool contracts = false;
    bool explains = false;
    std::string method;
    // horn
    std::string clausesFile;
    // horn and ir
    bool showsSummaries = false;
    // ir and run
    Stage stage = Stage::Lowered;
    bool traceRules = false;
    bool showLibrary = false;
    std::string inputs;
};

/// Gives nothing if it has printed the help or the version. Throws InputError for wrong usage.
std::optional<Options> parseCommandLine(int count, const char* const* words);

} // namespace jhorn::cli
