#include "solver/symbolic/execution/explorer.hpp"

#include "ir/interpreter/step.hpp"
#include "ir/traversal.hpp"

namespace jhorn::solver::symbolic {
namespace {

/// A path that the solver cannot decide with this is followed as if it had a run.
constexpr Effort effortOnBranch = 200'000;

/// A round that narrowed the path weighs this many that did not.
constexpr std::uint64_t symbolicRound = 1024;
constexpr std::uint64_t firstAllowanceOfMerging = 128 * symbolicRound;
constexpr std::uint64_t firstAllowanceOfForking = 8 * symbolicRound;

/// Reading the clock costs as much as a few blocks.
constexpr unsigned blocksBetweenClocks = 256;

const ir::Block& blockOf(const Frame& frame) {
    return frame.outline->function.blocks[frame.block];
}

} // namespace

Explorer::Explorer(World& world, Style style, Deadline deadline)
    : findings(world, deadline), world_(world), style_(style) {
    State start{.frame = {.outline = &*world.outlines[world.program.entry]},
                .path = world.paths.root(),
                .allowance = style == Style::Merging ? firstAllowanceOfMerging : firstAllowanceOfForking};
    if (start.frame.matters(0)) wait(std::move(start));
}

void Explorer::runUntil(std::clock_t time) {
    until_ = time;
    timeIsUp_ = false;
    while (hasStates() && !findings.failing && !timeIsUp(1)) advance(next());
}

bool Explorer::timeIsUp(unsigned cost) {
    sinceClock_ += cost;
    if (sinceClock_ >= blocksBetweenClocks) {
        sinceClock_ = 0;
        timeIsUp_ = std::clock() >= until_;
    }
    return timeIsUp_;
}

Explorer::Place Explorer::placeOf(const State& state) {
    const Frame& frame = state.frame;
    const bool repeats = state.startsRound && frame.block != 0;
    return {-std::int64_t{frame.depth},
            repeats ? frame.outline->placeOfNextRound(frame.block) : frame.outline->placeOf(frame.block)};
}

void Explorer::wait(State&& state) {
    const Place place = placeOf(state);
    if (const auto there = waiting_.find(place); there != waiting_.end()) {
        there->second.merge(state, world_);
        ++merges;
    } else {
        waiting_.emplace(place, std::move(state));
    }
}

void Explorer::postpone(State&& state) {
    const std::uint64_t turn = postponements_[&blockOf(state.frame)]++;
    postponed_.emplace(turn, std::move(state));
}

State Explorer::next() {
    if (waiting_.empty()) return std::move(postponed_.extract(postponed_.begin()).mapped());
    return std::move(waiting_.extract(waiting_.begin()).mapped());
}

/// Runs a state for as long as it is the earliest.
void Explorer::advance(State state) {
    if (style_ == Style::Forking && !isWorthFollowing(state.path)) return;
    while (!state.startsRound || startRound(state)) {
        if (!world_.knowledge.moveTo(state.path) || !runBlock(state)) return;
        const bool isEarliest = waiting_.empty() || placeOf(state) < waiting_.begin()->first;
        if (!isEarliest || timeIsUp(1)) return wait(std::move(state));
    }
}

bool Explorer::isWorthFollowing(Path* path) {
    if (path->status == Status::Unchecked) {
        world_.feasibility.check(path, effortOnBranch);
        timeIsUp(blocksBetweenClocks / 8);
    }
    return path->status != Status::Infeasible;
}

/// Only here can a state go on for ever, so here it must show that it has a run, and yield to others in time.
bool Explorer::startRound(State& state) {
    if (!isWorthFollowing(state.path)) return false;
    Frame& frame = state.frame;
    state.startsRound = false;
    frame.rounds += frame.pathOfLastRound == state.path ? 1 : symbolicRound;
    frame.pathOfLastRound = state.path;
    if (frame.rounds <= state.allowance) return true;
    state.allowance *= 2;
    lastPostponed_ = state.userPosition(world_.program, blockOf(frame).position);
    postpone(std::move(state));
    return false;
}

/// False if the state is gone.
bool Explorer::runBlock(State& state) {
    const ir::Block& block = blockOf(state.frame);
    Machine machine(world_, state, findings.draws);
    for (const ir::Statement& statement : block.statements) {
        try {
            ir::step(machine, state.frame.outline->function, statement.operation);
        } catch (const TooComplex& limit) {
            report(state, {Stop::Cause::Limit, statement.position, limit.what()});
            return false;
        }
    }
    const auto stop = [&](Stop::Cause cause, std::string reason) {
        report(state, {cause, block.position, std::move(reason)});
        return false;
    };
    return std::visit(ir::Match{
                          [](const ir::Halt&) { return false; },
                          [&](const ir::Jump& jump) { return follow(state, jump.edge); },
                          [&](const ir::Branch& terminator) { return branch(state, terminator); },
                          [&](const ir::Call& terminator) { return call(state, terminator); },
                          [&](const ir::Return& exit) { return leave(state, exit.values, false); },
                          [&](const ir::Throw& exit) { return leave(state, exit.values, true); },
                          [&](const ir::Fail&) { return stop(Stop::Cause::Failure, {}); },
                          [&](const ir::Unsupported& gap) { return stop(Stop::Cause::Unsupported, gap.reason); },
                      },
                      block.terminator);
}

void Explorer::report(const State& state, Stop stop) {
    stop.position = state.userPosition(world_.program, stop.position);
    findings.add(state.path, std::move(stop));
    timeIsUp(blocksBetweenClocks);
}

/// To the parameters of the block that `to` is at, all at once.
void Explorer::pass(const Frame& from, std::span<const ir::Operand> arguments, Frame& to) {
    passed_.clear();
    for (const ir::Operand& argument : arguments) passed_.push_back(from.read(argument));
    const std::vector<ir::VariableId>& parameters = blockOf(to).parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) to.variables.edit(parameters[index]) = passed_[index];
}

bool Explorer::follow(State& state, const ir::Edge& edge) {
    Frame& frame = state.frame;
    state.startsRound = frame.outline->placeOf(edge.target) <= frame.outline->placeOf(frame.block);
    frame.block = edge.target;
    pass(frame, edge.arguments, frame);
    return frame.matters(edge.target);
}

bool Explorer::take(State& state, Value condition, const ir::Edge& edge) {
    state.path = world_.paths.extend(state.path, condition);
    world_.feasibility.inherit(state.path);
    return follow(state, edge);
}

bool Explorer::branch(State& state, const ir::Branch& branch) {
    Value condition = world_.knowledge.simplified(state.frame.read(branch.condition));
    if (condition.isConstant()) return follow(state, condition.is(1) ? branch.ifTrue : branch.ifFalse);

    const ir::Edge* near = &branch.ifTrue;
    const ir::Edge* far = &branch.ifFalse;
    const auto swapSides = [&] {
        std::swap(near, far);
        condition = negated(condition);
    };
    if (!state.frame.matters(near->target)) swapSides();
    if (!state.frame.matters(far->target))
        return take(state, condition, *near) && (style_ == Style::Merging || isWorthFollowing(state.path));

    ++forks;
    if (style_ == Style::Forking) {
        // The side that the model takes needs no solver.
        if (state.path->model) {
            world_.feasibility.evaluator.use(state.path->model);
            if (!world_.feasibility.evaluator.holds(condition)) swapSides();
        }
        State other = state;
        take(other, negated(condition), *far);
        if (isWorthFollowing(other.path)) postpone(std::move(other));
        return take(state, condition, *near) && isWorthFollowing(state.path);
    }
    State other = state;
    take(other, negated(condition), *far);
    wait(std::move(other));
    return take(state, condition, *near);
}

bool Explorer::call(State& state, const ir::Call& call) {
    Frame& caller = state.frame;
    Outline& outline = *world_.outlines[call.callee];
    Frame callee{.outline = &outline,
                 .depth = caller.depth + 1,
                 .returnMatters = caller.matters(call.returned),
                 .throwMatters = call.threw != ir::none && caller.matters(call.threw),
                 .rounds = outline.recursive ? caller.rounds : 0,
                 .pathOfLastRound = state.path};
    if (outline.recursive) callee.pathOfLastRound = caller.pathOfLastRound;
    pass(caller, call.arguments, callee);
    state.startsRound = outline.recursive;
    callee.caller = Caller(std::move(caller));
    state.frame = std::move(callee);
    return state.frame.matters(0);
}

bool Explorer::leave(State& state, std::span<const ir::Operand> values, bool throws) {
    const Caller& shared = state.frame.caller;
    Frame caller = shared.use_count() == 1 ? std::move(*shared) : Frame(*shared);
    const auto& call = std::get<ir::Call>(blockOf(caller).terminator);
    caller.block = throws ? call.threw : call.returned;
    pass(state.frame, values, caller);
    state.frame = std::move(caller);
    return state.frame.matters(state.frame.block);
}

} // namespace jhorn::solver::symbolic
