#include "solver/symbolic/execution/findings.hpp"

#include <fmt/format.h>

namespace jhorn::solver::symbolic {
namespace {

constexpr Effort firstEffort = 300'000;
/// Past this, more effort is no longer what is missing.
constexpr Effort lastEffort = firstEffort << 12U;

std::string undecidedReason(const Stop& stop) {
    if (stop.cause == Stop::Cause::Failure) return "the solver could not decide whether this check can fail";
    return stop.reason + ", and the solver could not decide whether a run gets here";
}

} // namespace

void Findings::add(Path* path, Stop stop) {
    // With the proof lost, only failures are worth solving for.
    if (stop.cause == Stop::Cause::Failure || forfeit_.empty())
        examine({path, std::move(stop), firstEffort});
    else
        forfeit(stop, stop.reason);
}

void Findings::retry() {
    Candidate candidate = std::move(undecided_.front());
    undecided_.pop_front();
    candidate.effort *= 4;
    examine(std::move(candidate));
}

void Findings::examine(Candidate candidate) {
    const Stop& stop = candidate.stop;
    const Status status = world_.feasibility.check(candidate.path, candidate.effort);
    if (status == Status::Undecided && candidate.effort < lastEffort) {
        undecided_.push_back(std::move(candidate));
    } else if (status == Status::Undecided) {
        forfeit(stop, undecidedReason(stop));
    } else if (status == Status::Feasible) {
        tryOut(stop, inputsOf(candidate.path->model));
    }
}

void Findings::tryOut(const Stop& stop, ir::Inputs inputs) {
    ir::HintedInputs source(std::move(inputs));
    const ir::Run run = ir::run(world_.program, source, {.deadline = deadline_});
    if (run.failure && rounding_.isCertain(run.inputValues(), run.usage, deadline_)) failing = run.inputValues();
    reachesUnsupported = reachesUnsupported || run.ending == ir::Ending::Unsupported;
    if (stop.cause != Stop::Cause::Failure)
        forfeit(stop, stop.reason);
    else if (run.ending != ir::Ending::Limit && run.usage.inexact)
        forfeit(stop, roundingDecides);
    else
        forfeit(stop, fmt::format("this check may fail, but the run found for it ended sooner{}{}",
                                  run.reason.empty() ? "" : ": ", run.reason));
}

void Findings::forfeit(const Stop& stop, std::string_view reason) {
    gaveUp = gaveUp || stop.cause != Stop::Cause::Unsupported;
    if (forfeit_.empty()) forfeit_ = fmt::format("{}: {}", world_.program.describe(stop.position), reason);
}

std::string Findings::objection() const {
    if (!forfeit_.empty() || undecided_.empty()) return forfeit_;
    const Stop& stop = undecided_.front().stop;
    return fmt::format("{}: {}", world_.program.describe(stop.position), undecidedReason(stop));
}

ir::Inputs Findings::inputsOf(const SharedModel& model) {
    Evaluator& evaluator = world_.feasibility.evaluator;
    evaluator.use(model);
    std::unordered_map<const Path*, bool> taken{{world_.paths.root(), true}};
    const auto isTaken = [&](const Path* path) {
        std::vector<const Path*> unknown;
        for (; !taken.contains(path); path = path->parent) unknown.push_back(path);
        bool holds = taken[path];
        for (; !unknown.empty(); unknown.pop_back())
            taken[unknown.back()] = holds = holds && evaluator.holds(unknown.back()->condition);
        return holds;
    };
    ir::Inputs inputs;
    for (const auto& [path, value] : draws_) {
        if (!isTaken(path)) continue;
        if (value.type == Type::Ref)
            inputs.push_back({.type = Type::Ref, .text = std::u16string(evaluator.textOf(value))});
        else
            inputs.push_back({.type = world_.terms[value.term].type, .bits = evaluator.valueOf(value)});
    }
    return inputs;
}

} // namespace jhorn::solver::symbolic
