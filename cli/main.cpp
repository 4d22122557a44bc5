#include "cli/commands/commands.hpp"
#include "cli/commands/inference.hpp"
#include "cli/export/output_files.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/report/colour.hpp"
#include "cli/report/report.hpp"
#include "cli/time_limit.hpp"

#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>
#include <cstdlib>
#include <malloc.h>

namespace jhorn::cli {
namespace {

using solver::Clock;

void startLogging(bool verbose) {
    spdlog::set_default_logger(spdlog::stderr_logger_st("jhorn"));
    spdlog::set_pattern(verbose ? "%n: %S.%e %v" : "%n: %v");
    spdlog::set_level(verbose ? spdlog::level::info : spdlog::level::warn);
}

/// Exits without running destructors: freeing a large program would take longer than verifying a small one.
[[noreturn]] void finish(const Report& report) {
    std::fwrite(report.output.data(), 1, report.output.size(), stdout);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw usageError("cannot write to standard output");
    std::fwrite(report.errorOutput.data(), 1, report.errorOutput.size(), stderr);
    std::_Exit(static_cast<int>(report.exitCode));
}

/// The whole way from Java source to the result.
[[noreturn]] void pipeline(const Options& options) {
    const Clock::time_point start = Clock::now();
    TimeLimit limit(options.timeout);
    const auto enforceLimit = [&](std::string during) {
        Report lastWords = reportStop(options, {.during = std::move(during)});
        limit.enforce(std::move(lastWords.output), std::move(lastWords.errorOutput));
    };

    frontend::Compilation compilation;
    Statistics statistics;
    Findings findings;
    if (takesCodeBase(options)) {
        // Lower every method, and infer each one's contract from those of its callees.
        enforceLimit("");
        findings = runOnCodeBase(options, limit.deadline(), statistics);
    } else {
        // Parse, attribute and lower what the entry can reach. From here on, nothing knows Java.
        enforceLimit("while reading the sources");
        compilation = frontend::compile(options.frontend);
        const Clock::time_point compiled = Clock::now();

        // Run the program, or take it on through pulls and pushes and a heap model to Horn clauses, or race the two.
        enforceLimit("");
        findings = runCommand(options, compilation, limit.deadline(), statistics.counts);
        statistics.stages = {{"front end", compiled - start}, {"analysis", Clock::now() - compiled}};
    }

    // Hand over the evidence, then the result.
    TimeLimit::lift();
    const Context context{options, compilation, statistics};
    writeFiles(context, findings);
    finish(report(context, findings));
}

ExitCode runCommandLine(int count, const char* const* words) {
    const std::optional<Options> options = parseCommandLine(count, words);
    if (!options) return ExitCode::Safe;
    startLogging(options->verbose);
    try {
        pipeline(*options);
    } catch (const std::bad_alloc&) {
        finish(reportStop(*options, {.byTime = false}));
    }
}

} // namespace
} // namespace jhorn::cli

/// Some builds of jemalloc leave this one function to glibc, whose blocks jemalloc's `free` cannot take.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
    return memalign(alignment, size);
}

int main(int count, char** words) {
    using jhorn::cli::ExitCode;
    try {
        return static_cast<int>(jhorn::cli::runCommandLine(count, words));
    } catch (const jhorn::ir::InputError& error) {
        std::fflush(stdout);
        std::fputs(jhorn::cli::colouredFor(stderr, fmt::format("{}\n", error.what())).c_str(), stderr);
        return static_cast<int>(ExitCode::BadInput);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "jhorn: internal error: %s\nThis is a bug in jhorn, not in your program.\n", error.what());
        return static_cast<int>(ExitCode::InternalError);
    }
}
