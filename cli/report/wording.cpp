#include "cli/report/wording.hpp"

#include <fmt/format.h>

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
    suggest(!options.each, "See with --each which checks are proved and which are not.");
    suggest(true, "Bound the inputs with Verifier.assume: if all runs end, trying them all is a proof.");
    return advice;
}

double millisecondsOf(solver::Clock::duration time) {
    return static_cast<double>(std::chrono::round<std::chrono::microseconds>(time).count()) / 1000;
}

} // namespace jhorn::cli
