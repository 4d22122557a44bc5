#include "solver/portfolio/attempts.hpp"

#include "solver/portfolio/codec.hpp"
#include "solver/symbolic/symbolic_execution.hpp"

#include <fmt/format.h>

namespace jhorn::solver {
namespace {

using namespace std::chrono_literals;

// Symbolic execution and the first Horn attempt start at once; the concrete search has had its burst.
constexpr auto concreteDelay = 10ms;
constexpr double concreteWeight = 2;
constexpr double symbolicWeight = 3;

} // namespace

Answer answerOf(const ir::Program& program, const SearchResult& result) {
    Answer answer{.engine = Engine::Search, .statistics = {{"runs", result.runs}, {"steps", result.steps}}};
    if (result.failing) {
        answer.verdict = Verdict::Unsafe;
        answer.inputs = result.failing->inputValues();
    } else if (result.exhausted) {
        answer.verdict = Verdict::Safe;
    } else if (const std::optional<ir::Run>& run = result.unsupported) {
        answer.provingIsHopeless = true;
        answer.reason = reasonOf(program, *run);
    } else {
        answer.reason = fmt::format("no failure in {} run{}", result.runs, result.runs == 1 ? "" : "s");
    }
    return answer;
}

std::map<std::string, std::uint64_t> countsOf(const heapmodel::Statistics& statistics) {
    std::map<std::string, std::uint64_t> counts{{"pulls", statistics.pulls}, {"pushes", statistics.pushes}};
    for (const auto& [rule, firings] : statistics.firings) counts["rule " + rule] = firings;
    return counts;
}

Attempt concreteAttempt(const ir::Program& program, ConcreteSearch& search, const Request& request) {
    auto work = [&] { return encode(answerOf(program, search.resume(request.deadline))); };
    return {"concrete search", work, concreteDelay, concreteWeight};
}

Attempt symbolicAttempt(const ir::Program& program, const Request& request) {
    auto work = [&] {
        Answer answer = executeSymbolically(program, request.deadline);
        answer.engine = Engine::Symbolic;
        return encode(answer);
    };
    return {"symbolic execution", work, {}, symbolicWeight};
}

std::optional<std::string> runIsolated(Attempt attempt, const Resources& resources, Deadline deadline) {
    Scheduler scheduler(resources);
    const Scheduler::Id id = scheduler.add(std::move(attempt));
    std::optional<Scheduler::Finished> finished = scheduler.next(deadline);
    if (!finished) return std::nullopt;
    Outcome& outcome = finished->outcome;
    if (outcome.kind == Outcome::Kind::Returned) return std::move(outcome.text);
    if (outcome.kind == Outcome::Kind::OutOfMemory) throw std::bad_alloc();
    throw ir::InternalError(fmt::format("{}: {}", scheduler.nameOf(id), outcome.text));
}

} // namespace jhorn::solver
