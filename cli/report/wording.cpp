#include "cli/report/wording.hpp"

#include "cli/report/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace jhorn::cli {

std::string_view nameOf(solver::Verdict verdict) {
    switch (verdict) {
    case solver::Verdict::Safe: return "safe";
    case solver::Verdict::Unsafe: return "unsafe";
    case solver::Verdict::Unknown: return "unknown";
    }
    return {};
}

std::string_view nameOf(solver::Engine engine) {
    switch (engine) {
    case solver::Engine::Search: return "search";
    case solver::Engine::Symbolic: return "symbolic";
    case solver::Engine::Horn: return "horn";
    }
    return {};
}

std::string_view nameOf(ir::FailureKind kind) {
    switch (kind) {
    case ir::FailureKind::Assert: return "assert";
    case ir::FailureKind::Exception: return "exception";
    case ir::FailureKind::Overflow: return "overflow";
    }
    return {};
}

std::string_view nameOf(frontend::CheckKind kind) {
    using enum frontend::CheckKind;
    switch (kind) {
    case Assert: return "assert";
    case NullPointer: return "null";
    case ArrayIndex: return "index";
    case NegativeSize: return "array-size";
    case Division: return "division";
    case Cast: return "cast";
    case ArrayStore: return "array-store";
    case Match: return "switch";
    case FailedClass: return "class-initialisation";
    case Throw: return "throw";
    case LibraryCall: return "library-call";
    case Overflow: return "overflow";
    }
    return {};
}

std::string_view nameOf(CheckStatus status) {
    switch (status) {
    case CheckStatus::Proved: return "proved";
    case CheckStatus::Fails: return "fails";
    case CheckStatus::Unreachable: return "unreachable";
    case CheckStatus::Unknown: return "unknown";
    }
    return {};
}

std::string_view bannerOf(solver::Verdict verdict) {
    if (verdict == solver::Verdict::Unknown) return "UNKNOWN";
    return verdict == solver::Verdict::Safe ? "SAFE" : "UNSAFE";
}

std::string claimOf(const frontend::Options& options) {
    std::vector<std::string_view> failures;
    if (options.checkAsserts) failures.emplace_back("fails an assertion");
    if (options.checkOverflow) failures.emplace_back("overflows");
    if (options.uncaught == frontend::Uncaught::All) failures.emplace_back("ends in an uncaught exception");
    if (options.uncaught == frontend::Uncaught::RuntimeExceptions)
        failures.emplace_back("ends in an uncaught RuntimeException");
    return fmt::format("No run {}.", fmt::join(failures, " or "));
}

std::string methodOf(const solver::Result& result) {
    if (result.heap) return fmt::format("Proved by Horn clauses, with the {} heap model.", nameOf(*result.heap));
    if (result.answer.engine == solver::Engine::Symbolic) return "Proved by following every path to its end.";
    return "Proved by making every possible run.";
}

std::string proofOf(const solver::Result& result) {
    if (result.answer.verdict == solver::Verdict::Safe) return "proved";
    if (result.answer.verdict == solver::Verdict::Unsafe) return "none: a run fails";
    return result.obstacle == solver::Obstacle::Time ? "none in time" : "none";
}

std::string summaryOf(const std::vector<CheckResult>& checks) {
    std::vector<std::string> counts;
    using enum CheckStatus;
    for (const CheckStatus status : {Fails, Unknown, Proved, Unreachable}) {
        const auto count = std::ranges::count(checks, status, &CheckResult::status);
        const std::string_view name = status == Fails && count > 1 ? "fail" : nameOf(status);
        if (count > 0) counts.push_back(fmt::format("{} {}", count, name));
    }
    return fmt::format("{}: {}.", countOf(checks.size(), "check"), fmt::join(counts, ", "));
}

std::string reasonOf(const Options& options, const Stopped& stopped) {
    const std::string limit = stopped.byTime ? fmt::format("the time limit of {} s", options.timeout) : "memory";
    return fmt::format("{} ran out{}{}", limit, stopped.during.empty() ? "" : " ", stopped.during);
}

std::vector<std::string> adviceFor(const Options& options, solver::Obstacle obstacle) {
    using enum solver::Obstacle;
    const solver::Request& request = options.request;
    std::vector<std::string> advice;
    const auto suggest = [&](bool applies, std::string sentence) {
        if (applies) advice.push_back(std::move(sentence));
    };
    suggest(obstacle == NoModel, "If it is a library class, put Java source for it on the command line.");
    suggest(obstacle == NoModel, "Use --entry to verify the methods that do not get there.");
    suggest(obstacle == Time, fmt::format("Allow more than {} s with --timeout.", options.timeout));
    suggest(obstacle == Memory, "Allow more memory with --memory.");
    suggest(obstacle == Fault, "Report this as a bug in jhorn.");
    if (obstacle != Time && obstacle != Precision) return advice;

    const bool heapIsFixed = request.heap.has_value();
    suggest(!request.engines.horn || !request.engines.concrete, "Leave out --engine, to let all engines try.");
    suggest(request.engines.horn && heapIsFixed, "Leave out --heap, to let finer heap models try.");
    suggest(request.engines.horn && !request.simplify, "Leave out --no-simplify.");
    suggest(obstacle == Time && !options.each, "Give each check more time of its own with --each.");
    suggest(true, "Bound the inputs with Verifier.assume: if all runs end, trying them all is a proof.");
    return advice;
}

std::vector<std::string> hintsOnEntry(const Options& options, const frontend::Compilation& compilation,
                                      solver::Verdict verdict) {
    if (!options.frontend.entry.empty() || compilation.givenFiles.size() < 2 || verdict == solver::Verdict::Unsafe)
        return {};
    if (!compilation.usesHarness)
        return {fmt::format("Runs start at {}.main, the only main. Code that it never calls is not checked.",
                            compilation.entryClass),
                "To check another class under any client, name it with --entry."};
    if (verdict == solver::Verdict::Safe) return {};
    return {"There is no main, so the classes below were checked together. To check one alone, name it with --entry."};
}

double millisecondsOf(solver::Clock::duration time) {
    return static_cast<double>(std::chrono::round<std::chrono::microseconds>(time).count()) / 1000;
}

} // namespace jhorn::cli
