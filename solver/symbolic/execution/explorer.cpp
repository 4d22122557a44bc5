#include "solver/symbolic/execution/explorer.hpp"

#include "ir/interpreter/step.hpp"
#include "ir/traversal.hpp"

#include <fmt/format.h>

namespace jhorn::solver::symbolic {
namespace {

constexpr std::uint32_t deepestCalls = 200'000;

} // namespace

Explorer::Explorer(World& world, Effort effortOnPath) : world_(world), effortOnPath_(effortOnPath) {
    State start{.frame = {.outline = &*world.outlines[world.program.entry]}, .path = world.paths.root()};
    if (start.frame.matters(0)) wait(std::move(start));
}

void Explorer::setTimeLimit(std::clock_t until) {
    until_ = until;
    timeIsUp_ = false;
}

bool Explorer::timeIsUp(unsigned cost) {
    sinceClock_ += cost;
    if (sinceClock_ >= blocksBetweenClocks) {
        sinceClock_ = 0;
        timeIsUp_ = std::clock() >= until_;
    }
    return timeIsUp_;
}

Explorer::Place Explorer::placeOfNextRound(const State& atHead) {
    return {-std::int64_t{atHead.frame.depth}, atHead.frame.outline->placeOfNextRound(atHead.frame.block)};
}

Explorer::Place Explorer::placeOf(const State& state) {
    const Frame& frame = state.frame;
    if (state.startsRound && frame.block != 0) return placeOfNextRound(state);
    return {-std::int64_t{frame.depth}, frame.outline->placeOf(frame.block)};
}

void Explorer::wait(State&& state) {
    const Place place = placeOf(state);
    if (const auto there = waiting.find(place); there != waiting.end()) {
        there->second.merge(state, world_);
        ++merges;
    } else {
        waiting.emplace(place, std::move(state));
    }
}

void Explorer::runWaiting() {
    while (!waiting.empty() && waiting.begin()->first < horizon && !timeIsUp(1))
        advance(std::move(waiting.extract(waiting.begin()).mapped()));
}

/// Runs a state for as long as it is the earliest.
void Explorer::advance(State state) {
    while (!state.startsRound || startRound(state)) {
        if (!world_.knowledge.moveTo(state.path) || !runBlock(state)) return;
        const bool isEarliest =
            placeOf(state) < (waiting.empty() ? horizon : std::min(horizon, waiting.begin()->first));
        if (!isEarliest || timeIsUp(1)) return wait(std::move(state));
    }
}

bool Explorer::isWorthFollowing(Path* path) {
    if (path->status == Status::Unchecked) {
        world_.feasibility.check(path, effortOnPath_);
        timeIsUp(blocksBetweenClocks / 4);
    }
    return path->status != Status::Infeasible;
}

/// Only here can a state go on for ever, so only here must it show that it has a run.
bool Explorer::startRound(State& state) {
    if (!isWorthFollowing(state.path)) return false;
    state.startsRound = false;
    Rounds& rounds = state.frame.rounds.edit(state.frame.outline->numberOfLoop(state.frame.block));
    rounds = {rounds.weight + (rounds.path == state.path ? 1 : Rounds::symbolic), state.path};
    return mayRepeat(state, rounds.weight);
}

/// Like all that follow, false if the state is gone.
bool Explorer::runBlock(State& state) {
    const ir::Block& block = state.frame.current();
    state.frame.isPure = state.frame.isPure && state.frame.outline->onlyComputes[state.frame.block];
    Machine machine(world_, state, inputSupply, mayForget);
    for (const ir::Statement& statement : block.statements) {
        try {
            ir::step(machine, state.frame.outline->function, statement.operation);
        } catch (const TooComplex& limit) {
            return stopAt(state, {Stop::Cause::Limit, statement.position, limit.what()});
        }
    }
    return std::visit(ir::Match{
                          [](const ir::Halt&) { return false; },
                          [&](const ir::Jump& jump) { return follow(state, jump.edge); },
                          [&](const ir::Branch& terminator) { return branch(state, terminator); },
                          [&](const ir::Call& terminator) { return call(state, terminator); },
                          [&](const ir::Return& exit) { return leave(state, exit.values, false); },
                          [&](const ir::Throw& exit) { return leave(state, exit.values, true); },
                          [&](const ir::Fail&) { return stopAt(state, {Stop::Cause::Failure, block.position}); },
                          [&](const ir::Unsupported& gap) {
                              return stopAt(state, {Stop::Cause::Unsupported, block.position, gap.reason});
                          },
                      },
                      block.terminator);
}

bool Explorer::stopAt(const State& state, Stop why) {
    why.position = state.userPosition(world_.program, why.position);
    stop(state, std::move(why));
    timeIsUp(blocksBetweenClocks);
    return false;
}

void Explorer::pass(const Frame& from, std::span<const ir::Operand> arguments) {
    passed_.clear();
    for (const ir::Operand& argument : arguments) passed_.push_back(from.read(argument));
}

/// Moves a frame to a block, whose parameters receive what was passed.
bool Explorer::enter(State& state, ir::BlockId block) {
    Frame& frame = state.frame;
    frame.block = block;
    const std::vector<ir::VariableId>& parameters = frame.current().parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index)
        frame.variables.edit(parameters[index]) = passed_[index];
    if (frame.outline->flow.isLoopHead(block) && !state.startsRound)
        frame.rounds.edit(frame.outline->numberOfLoop(block)) = {0, state.path};
    return frame.matters(block);
}

bool Explorer::follow(State& state, const ir::Edge& edge) {
    const Outline& outline = *state.frame.outline;
    state.startsRound = outline.placeOf(edge.target) <= outline.placeOf(state.frame.block);
    pass(state.frame, edge.arguments);
    return enter(state, edge.target);
}

bool Explorer::take(State& state, Value condition, const ir::Edge& edge) {
    state.path = world_.paths.extend(state.path, condition);
    world_.feasibility.inherit(state.path);
    return follow(state, edge);
}

bool Explorer::branch(State& state, const ir::Branch& branch) {
    const Value condition = world_.knowledge.simplified(state.frame.read(branch.condition));
    if (condition.isConstant()) return follow(state, condition.is(1) ? branch.ifTrue : branch.ifFalse);
    if (!state.frame.matters(branch.ifFalse.target))
        return take(state, condition, branch.ifTrue) && forked(state, nullptr);
    if (!state.frame.matters(branch.ifTrue.target))
        return take(state, negated(condition), branch.ifFalse) && forked(state, nullptr);
    ++forks;
    State other = state;
    take(state, condition, branch.ifTrue);
    take(other, negated(condition), branch.ifFalse);
    return forked(state, &other);
}

bool Explorer::forked(State& /*state*/, State* other) {
    if (other != nullptr) wait(std::move(*other));
    return true;
}

bool Explorer::call(State& state, const ir::Call& call) {
    Frame& caller = state.frame;
    Outline& outline = *world_.outlines[call.callee];
    if (caller.depth == deepestCalls)
        return stopAt(state, {Stop::Cause::Limit, caller.current().position,
                              fmt::format("calls nest more than {} deep", deepestCalls)});
    pass(caller, call.arguments);
    Frame callee{.outline = &outline,
                 .depth = caller.depth + 1,
                 .returnMatters = caller.matters(call.returned),
                 .throwMatters = call.threw != ir::none && caller.matters(call.threw)};
    if (!outline.prospects.front().fail && !callee.throwMatters)
        if (const std::optional<Value> result = skipped(state, call)) {
            passed_ = {*result};
            return enter(state, call.returned);
        }
    if (outline.recursive) {
        for (Value& argument : passed_) argument = world_.knowledge.simplified(argument);
        if (const auto known = outline.results.find(passed_); known != outline.results.end()) {
            passed_ = known->second;
            return enter(state, call.returned);
        }
        callee.rounds.edit(0) = caller.rounds[0];
        state.startsRound = true;
    }
    callee.isPure = std::ranges::all_of(passed_, &Value::isConstant);
    callee.caller = Caller(std::move(caller));
    state.frame = std::move(callee);
    return enter(state, 0);
}

bool Explorer::leave(State& state, std::span<const ir::Operand> values, bool throws) {
    const Frame& callee = state.frame;
    pass(callee, values);
    if (callee.isPure && callee.outline->recursive && !throws) {
        std::vector<Value> arguments;
        for (const ir::VariableId parameter : callee.outline->function.parameters())
            arguments.push_back(callee.variables[parameter]);
        callee.outline->results.emplace(std::move(arguments), passed_);
    }
    Frame caller = callee.caller.use_count() == 1 ? std::move(*callee.caller) : Frame(*callee.caller);
    caller.isPure = caller.isPure && callee.isPure;
    state.frame = std::move(caller);
    const auto& call = std::get<ir::Call>(state.frame.current().terminator);
    return enter(state, throws ? call.threw : call.returned);
}

} // namespace jhorn::solver::symbolic
