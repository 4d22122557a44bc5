// Symbolic execution of one method, with a bounded set of states at each block.
//
// A loop is first unrolled: a few rounds, or to its end while a counter decides that. These paths are exact, and only
// they lead to reports. The states that are still going round are then joined into one, in which a walk along links
// has become a node of a list or tree. The body is run from that state, and the state widened, until it covers all that
// comes back. That forward pass makes it an invariant, so the contract holds for any number of rounds.
#include "heapmodel/contracts/execution/method.hpp"

#include "heapmodel/contracts/execution/abduction.hpp"
#include "heapmodel/contracts/execution/access.hpp"
#include "heapmodel/contracts/execution/doubts.hpp"
#include "heapmodel/contracts/execution/exits.hpp"
#include "heapmodel/contracts/execution/statements.hpp"
#include "heapmodel/contracts/heap/forgetting.hpp"
#include "heapmodel/contracts/heap/joining.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {
namespace {

using Kind = Term::Kind;
using States = std::vector<State>;

// In steps.
constexpr std::size_t budget = 600'000;
constexpr std::size_t budgetOfBlock = 30;
constexpr std::size_t countingBudget = 20'000;
constexpr std::size_t unrollingBudget = 10'000;
constexpr std::size_t mostPending = 48;
constexpr std::size_t mostBeforeCollecting = 24;
constexpr unsigned exactRounds = 4;
constexpr unsigned mostWidenings = 30;

struct PastBudget {};

struct Loop {
    bool fillsArray = false; ///< With references.
    bool isInFirstRound = false;
    /// In this round, a test of a known number kept a path in the loop.
    bool counts = false;
};

bool storesReference(const ir::Statement& statement) {
    const auto* store = std::get_if<ir::StoreElement>(&statement.operation);
    return store != nullptr && store->elementType == ir::Type::Ref;
}

class Execution {
public:
    Execution(const Surroundings& surroundings, ir::FunctionId function, const CallListener& listener);
    Analysed run();

private:
    void checkBudget() const {
        if (analysis_.steps > budget + budgetOfBlock * function_.blocks.size()) throw PastBudget{};
    }

    void thinOut(States& states) { reduce(terms_, states, analysis_.stateLimit(), analysis_.stateLimit() / 3); }

    void runRegion(ir::BlockId head);
    void runLoop(ir::BlockId head);
    States runRound(ir::BlockId head, States states);
    void generaliseLoop(ir::BlockId head, const States& states, const State& early);

    void runBlock(ir::BlockId id, States states);
    void runFrom(const ir::Block& block, std::size_t next, State state);
    [[nodiscard]] const ir::Operation* lastOperation() const;
    [[nodiscard]] bool testsNullByTheWay(Literal condition) const;
    [[nodiscard]] bool comparesKnownNumbers(const State& state) const;
    void branch(const ir::Branch& branch, State& state);
    void takeSide(const ir::Edge& edge, Literal condition, State state);
    void call(const ir::Call& call, const State& state);
    void leave(const std::vector<ir::Operand>& values, State& state, bool throws);
    void follow(const ir::Edge& edge, State state);
    void send(ir::BlockId target, State state, const std::vector<TermId>& arguments);
    [[nodiscard]] std::vector<TermId> valuesOf(const State& state, const std::vector<ir::Operand>& operands) const;

    Analysis analysis_;
    Terms& terms_ = analysis_.terms;
    const CallListener& listener_;
    const ir::Function& function_;
    ir::ControlFlow flow_{function_};
    decltype(ir::liveOnEntry(function_, flow_)) live_ = ir::liveOnEntry(function_, flow_);
    Variables variables_{analysis_, function_};
    Exits exits_{analysis_};

    /// By loop head, with the whole function last: its blocks and the heads of its inner loops, in order.
    std::vector<std::vector<ir::BlockId>> regions_;
    std::vector<States> pending_;
    /// By block: whether some path got past its dereference or call.
    std::vector<bool> passed_;
    std::vector<Loop> loops_; ///< By head.
    unsigned loopDepth_ = 0;
    bool lostPath_ = false;
};

Execution::Execution(const Surroundings& surroundings, ir::FunctionId function, const CallListener& listener)
    : analysis_(surroundings, function), listener_(listener), function_(analysis_.code.program.functions[function]),
      regions_(function_.blocks.size() + 1), pending_(function_.blocks.size()), passed_(function_.blocks.size()),
      loops_(function_.blocks.size()) {
    for (const ir::BlockId block : flow_.order()) {
        const ir::BlockId loop = flow_.isLoopHead(block) ? flow_.outerLoop(block) : flow_.loopOf(block);
        regions_[loop == ir::none ? function_.blocks.size() : loop].push_back(block);
        if (flow_.loopOf(block) != ir::none && std::ranges::any_of(function_.blocks[block].statements, storesReference))
            loops_[flow_.loopOf(block)].fillsArray = true;
    }
}

void Execution::runRegion(ir::BlockId head) {
    for (const ir::BlockId block : regions_[head]) {
        if (pending_[block].empty()) continue;
        if (flow_.isLoopHead(block))
            runLoop(block);
        else
            runBlock(block, std::exchange(pending_[block], {}));
    }
}

States Execution::runRound(ir::BlockId head, States states) {
    loops_[head].counts = false;
    runBlock(head, std::move(states));
    runRegion(head);
    return std::exchange(pending_[head], {});
}

void Execution::runLoop(ir::BlockId head) {
    const unsigned rounds = std::max(1U, exactRounds >> loopDepth_++);
    loops_[head].isInFirstRound = true;
    States states = runRound(head, std::exchange(pending_[head], {}));
    loops_[head].isInFirstRound = false;
    if (!states.empty()) {
        // What all rounds but the first have in common.
        const State early = states.front();
        for (unsigned round = 1; !states.empty(); ++round) {
            const bool isCounted = loops_[head].counts && analysis_.steps < countingBudget;
            const bool isEarly = round < rounds && analysis_.steps < unrollingBudget;
            const bool hasExactPath = !std::ranges::all_of(states, &State::doubtful);
            if (!hasExactPath || !(isEarly || isCounted)) break;
            states = runRound(head, std::move(states));
        }
        if (!states.empty()) generaliseLoop(head, states, early);
    }
    --loopDepth_;
}

void Execution::generaliseLoop(ir::BlockId head, const States& states, const State& early) {
    Joiner joiner(terms_);
    State invariant = states.front();
    joiner.join(invariant, early);
    for (const State& state : states) joiner.join(invariant, state);
    for (unsigned widenings = 0;; ++widenings) {
        if (widenings == mostWidenings) throw PastBudget{};
        bool grew = false;
        for (const State& state : runRound(head, {invariant})) grew = joiner.join(invariant, state) || grew;
        if (!grew) return;
    }
}

void Execution::runBlock(ir::BlockId id, States states) {
    if (flow_.predecessors(id).size() > 1 || states.size() > analysis_.stateLimit()) thinOut(states);
    const ir::Block& block = function_.blocks[id];
    const std::size_t count = variables_.enter(block, live_[id]);
    // Paths that do the same here get the same terms, so that they can merge again.
    const Serial serial = terms_.newSerials();
    analysis_.block = id;
    analysis_.isInLoop = flow_.loopOf(id) != ir::none;
    for (State& state : states) {
        analysis_.steps +=
            1 + block.statements.size() + (count + state.cells.size() + state.conditions.facts().size()) / 4;
        checkBudget();
        boundCells(analysis_, state);
        state.serial = serial;
        state.values.resize(count, ir::none);
        runFrom(block, 0, std::move(state));
    }
}

void Execution::runFrom(const ir::Block& block, std::size_t next, State state) {
    try {
        for (; next < block.statements.size(); ++next) {
            analysis_.position = block.statements[next].position;
            execute(analysis_, variables_, state, block.statements[next].operation);
        }
        analysis_.position = block.position;
        std::visit(ir::Match{[&](const ir::Jump& jump) { follow(jump.edge, std::move(state)); },
                             [&](const ir::Branch& both) { branch(both, state); },
                             [&](const ir::Call& site) { call(site, state); },
                             [&](const ir::Return& end) { leave(end.values, state, false); },
                             [&](const ir::Throw& end) { leave(end.values, state, true); }, [](const ir::Halt&) {},
                             [&](const auto&) {
                                 analysis_.noteGap(Gap::Kind::Unsupported);
                                 lostPath_ = true;
                             }},
                   block.terminator);
    } catch (const Split& split) {
        for (const Literal literal : {split.literal, !split.literal}) {
            analysis_.steps += block.statements.size() - next + 8;
            checkBudget();
            State side = state;
            if (choose(analysis_, side, literal, split.role) != Choice::Impossible)
                runFrom(block, next, std::move(side));
        }
    }
}

const ir::Operation* Execution::lastOperation() const {
    const std::vector<ir::Statement>& statements = function_.blocks[analysis_.block].statements;
    return statements.empty() ? nullptr : &statements.back().operation;
}

/// Whether the branch is no sign that the value may be null. An `instanceof` is there for other classes, and
/// `p != null` in `for (p = head; p != null; p = p.next)` for the end of the list and not for `head`.
bool Execution::testsNullByTheWay(Literal condition) const {
    if (terms_.comparedWithNull(condition.atom) == ir::none) return false;
    if (std::get_if<ir::InstanceOf>(lastOperation()) != nullptr) return true;
    const ir::BlockId loop = flow_.loopOf(analysis_.block);
    const auto* test = std::get_if<ir::Binary>(lastOperation());
    return loop != ir::none && loops_[loop].isInFirstRound && test != nullptr &&
           std::ranges::count(function_.blocks[loop].parameters, test->left.variable) != 0;
}

bool Execution::comparesKnownNumbers(const State& state) const {
    const auto* test = std::get_if<ir::Binary>(lastOperation());
    return test != nullptr && ir::isIntegral(test->left.type) &&
           terms_.is(variables_.valueOf(state, test->left), Kind::Constant) &&
           terms_.is(variables_.valueOf(state, test->right), Kind::Constant);
}

void Execution::branch(const ir::Branch& branch, State& state) {
    const auto endOf = [&](const ir::Edge& edge) {
        const ir::Block& target = function_.blocks[edge.target];
        return target.statements.empty() ? &target.terminator : nullptr;
    };
    if (const auto* failure = std::get_if<ir::Fail>(endOf(branch.ifTrue))) {
        const ir::Shown& reference = failure->shown.front();
        analysis_.position = function_.blocks[branch.ifTrue.target].position;
        const Use use{
            [&] { return traceOf({Step::Kind::Dereferenced, analysis_.position, ir::none, reference.text}); }};
        if (!needNonNull(analysis_, state, variables_.valueOf(state, reference.value), use)) return;
        passed_[analysis_.block] = true;
        follow(branch.ifFalse, std::move(state));
        return;
    }
    const Literal condition = terms_.literal(variables_.valueOf(state, branch.condition));
    for (const bool holds : {true, false}) {
        if (std::get_if<ir::Halt>(endOf(holds ? branch.ifFalse : branch.ifTrue)) == nullptr) continue;
        if (state.conditions.assume(terms_, {holds ? condition : !condition, Fact::Role::Assumed}))
            follow(holds ? branch.ifTrue : branch.ifFalse, std::move(state));
        return;
    }
    if (const std::optional<bool> holds = state.conditions.decide(terms_, condition)) {
        const ir::BlockId loop = flow_.loopOf(analysis_.block);
        const bool avoidsExit =
            loop != ir::none && !flow_.inLoop((*holds ? branch.ifFalse : branch.ifTrue).target, loop);
        if (avoidsExit && comparesKnownNumbers(state)) loops_[loop].counts = true;
        follow(*holds ? branch.ifTrue : branch.ifFalse, std::move(state));
        return;
    }
    takeSide(branch.ifTrue, condition, state);
    takeSide(branch.ifFalse, !condition, std::move(state));
}

void Execution::takeSide(const ir::Edge& edge, Literal condition, State state) {
    const Fact::Role role = testsNullByTheWay(condition) ? Fact::Role::Chosen : Fact::Role::Tested;
    if (choose(analysis_, state, condition, role) == Choice::Impossible) return;
    const ir::BlockId loop = flow_.loopOf(analysis_.block);
    if (loop != ir::none && loops_[loop].fillsArray && !flow_.inLoop(edge.target, loop)) {
        std::vector<TermId> tests;
        for (const Fact& fact : state.conditions.facts())
            if (fact.block != ir::none && flow_.inLoop(fact.block, loop)) tests.push_back(fact.literal.atom);
        std::vector<TermId> values = state.values;
        for (const Cell& cell : state.cells) values.push_back(cell.value);
        doubtUnfilledArrays(terms_, state, values, tests);
    }
    follow(edge, std::move(state));
}

void Execution::call(const ir::Call& call, const State& state) {
    const bool isHandled =
        call.threw != ir::none && !std::holds_alternative<ir::Throw>(function_.blocks[call.threw].terminator);
    const CallSite site{call.callee, valuesOf(state, call.arguments), isHandled};
    const std::size_t earlierReads = analysis_.contract.reads.size();
    Continuations continuations = takeCall(analysis_, state, site);
    if (listener_) {
        const ir::Block& block = function_.blocks[analysis_.block];
        std::vector<ir::VariableId> variables(live_[analysis_.block].begin(), live_[analysis_.block].end());
        variables.insert(variables.end(), block.parameters.begin(), block.parameters.end());
        for (const ir::Statement& statement : block.statements)
            for (const ir::VariableId result : ir::resultsOf(statement.operation)) variables.push_back(result);
        listener_(analysis_, {state, site, continuations, variables, earlierReads});
    }
    for (Continuation& next : continuations) {
        const ir::BlockId target = next.throws ? call.threw : call.returned;
        if (target == ir::none) continue;
        passed_[analysis_.block] = true;
        const std::vector<ir::VariableId>& parameters = function_.blocks[target].parameters;
        if (!parameters.empty() && next.value == ir::none)
            next.value = next.state.blurred(terms_, variables_.typeOf(parameters.front()));
        send(target, std::move(next.state), std::vector(parameters.size(), next.value));
    }
}

void Execution::leave(const std::vector<ir::Operand>& values, State& state, bool throws) {
    state.values = valuesOf(state, values);
    exits_.add(std::move(state), throws);
}

std::vector<TermId> Execution::valuesOf(const State& state, const std::vector<ir::Operand>& operands) const {
    std::vector<TermId> values;
    values.reserve(operands.size());
    for (const ir::Operand& operand : operands) values.push_back(variables_.valueOf(state, operand));
    return values;
}

void Execution::follow(const ir::Edge& edge, State state) {
    const std::vector<TermId> arguments = valuesOf(state, edge.arguments);
    send(edge.target, std::move(state), arguments);
}

void Execution::send(ir::BlockId target, State state, const std::vector<TermId>& arguments) {
    std::vector<TermId> values;
    values.reserve(live_[target].size() + arguments.size() + function_.blocks[target].statements.size());
    for (const ir::VariableId variable : live_[target])
        values.push_back(variables_.valueOf(state, function_.operand(variable)));
    values.insert(values.end(), arguments.begin(), arguments.end());
    state.values = std::move(values);
    if (state.escaped.size() + state.shared.size() + state.vouched.size() > mostBeforeCollecting) {
        analysis_.steps += state.cells.size() + state.escaped.size() + state.shared.size();
        collectGarbage(terms_, state);
    }
    pending_[target].push_back(std::move(state));
    if (pending_[target].size() > mostPending) thinOut(pending_[target]);
}

Analysed Execution::run() {
    State& entry = pending_[0].emplace_back();
    for (std::uint32_t index = 0; index < function_.parameters().size(); ++index)
        entry.values.push_back(terms_.parameter(analysis_.function, index));
    try {
        runRegion(function_.blocks.size());
    } catch (const PastBudget&) {
        std::erase_if(analysis_.suspects, [](const Suspect& suspect) { return suspect.doubtful; });
        for (const Hazard& hazard : analysis_.contract.hazards) *hazard.isReached = true;
        return {std::nullopt, std::move(analysis_.suspects), analysis_.steps};
    }
    exits_.finish();
    // A doubtful path may be no run, but if none gets past the block, every run that comes there fails.
    std::erase_if(analysis_.suspects,
                  [&](const Suspect& suspect) { return suspect.doubtful && (lostPath_ || passed_[suspect.block]); });
    return {compacted(analysis_.contract), std::move(analysis_.suspects), analysis_.steps};
}

} // namespace

Analysed analyseMethod(const Surroundings& surroundings, ir::FunctionId function, const CallListener& listener) {
    return Execution(surroundings, function, listener).run();
}

} // namespace jhorn::heapmodel::contracts
