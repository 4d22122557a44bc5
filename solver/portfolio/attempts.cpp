#include "solver/portfolio/attempts.hpp"

#include "solver/portfolio/answer_codec.hpp"
#include "solver/symbolic/symbolic_execution.hpp"

#include <fmt/format.h>

namespace jhorn::solver {
namespace {

using namespace std::chrono_literals;

// Symbolic execution and the first Horn attempt start at once; the concrete search has had its burst.
constexpr auto concreteDelay = 10ms;
constexpr double concreteWeight = 2;
constexpr double symbolicWeight = 3;

/// A model that has given no answer after this long may be stalling, so the next one joins in.
constexpr auto delayPerModel = 250ms;

constexpr Clock::duration delayOf(HornSetting setting) {
    switch (setting) {
    case HornSetting::Plain: return 0ms;
    case HornSetting::Guided: return 100ms;
    case HornSetting::NoOverflow: return 300ms;
    }
    return {};
}

/// The class model proves quickly or not at all.
constexpr double weightOf(heapmodel::Model model) {
    return model == heapmodel::Model::Class ? 0.5 : 1;
}

std::uint64_t microsecondsBetween(Clock::time_point start, Clock::time_point end) {
    return std::chrono::duration_cast<std::chrono::microseconds>(end - start).count();
}

Answer proveByClauses(const ir::Program& program, const heapmodel::Options& options, const HornRequest& request) {
    const Clock::time_point start = Clock::now();
    heapmodel::Placed placed = heapmodel::placePullsAndPushes(program, options);
    const Clock::time_point placedAt = Clock::now();
    const ir::Program abstracted = heapmodel::abstractHeap(std::move(placed.program), options);
    const Clock::time_point abstractedAt = Clock::now();
    Answer answer = solveClauses(abstracted, program, request);

    answer.engine = Engine::Horn;
    answer.statistics.merge(countsOf(placed.statistics));
    answer.statistics["microseconds placing and simplifying"] = microsecondsBetween(start, placedAt);
    answer.statistics["microseconds abstracting the heap"] = microsecondsBetween(placedAt, abstractedAt);
    answer.statistics["microseconds solving"] = microsecondsBetween(abstractedAt, Clock::now());
    return answer;
}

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

Attempt hornAttempt(const ir::Program& program, const Request& request, heapmodel::Model model, HornSetting setting) {
    auto work = [&program, &request, model, setting] {
        return encode(proveByClauses(
            program, {.model = model, .simplify = request.simplify, .keepsEverything = request.invariants},
            {setting, request.deadline, request.invariants, request.certificate}));
    };
    return {fmt::format("Horn clauses ({}, {})", nameOf(model), nameOf(setting)), work, {}, weightOf(model)};
}

Attempt partialHornAttempt(const ir::Program& program, const Request& request, heapmodel::Model model,
                           HornSetting setting) {
    auto work = [&program, &request, model, setting] {
        ir::Program modelled = program;
        for (ir::Function& function : modelled.functions)
            for (ir::Block& block : function.blocks)
                if (std::holds_alternative<ir::Unsupported>(block.terminator)) block.terminator = ir::Halt{};
        Answer answer =
            proveByClauses(modelled, {.model = model, .simplify = request.simplify}, {setting, request.deadline});
        if (answer.verdict == Verdict::Safe)
            answer = {
                .engine = Engine::Horn, .reason = "no run fails within what is modelled", .searchingIsHopeless = true};
        return encode(answer);
    };
    return {
        fmt::format("Horn clauses of the rest ({}, {})", nameOf(model), nameOf(setting)), work, {}, weightOf(model)};
}

Clock::duration hornDelay(std::size_t coarserModels, HornSetting setting) {
    return static_cast<int>(coarserModels) * delayPerModel + delayOf(setting);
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
