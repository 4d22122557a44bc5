// Marks, from the branches outward, the variables, results and columns that are needed, and removes the rest. Tidying
// then empties further branches, so the two alternate. Dropping a pull, or a call that might not return, only adds
// runs.
#include "heapmodel/abstraction/abstraction.hpp"
#include "ir/analysis/call_graph.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/analysis/reachability.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

constexpr int maxRounds = 8;

/// By block: whether it has a terminator that matters, or a way to one.
std::vector<bool> leadsTo(const Function& function, const std::function<bool(const Terminator&)>& matters) {
    const BlockOrder flow(function);
    std::vector<BlockId> goals = flow.order();
    std::erase_if(goals, [&](BlockId id) { return !matters(function.blocks[id].terminator); });
    return reachedFrom(std::move(goals), function.blocks.size(), [&](BlockId id) { return flow.predecessors(id); });
}

/// Ends the run wherever it can no longer fail.
void haltWhenSafe(Program& program) {
    const CallGraph calls(program);
    std::vector<bool> mayFail(program.functions.size());
    const auto fails = [&](const Terminator& terminator) {
        const auto* call = std::get_if<Call>(&terminator);
        return std::holds_alternative<Fail>(terminator) || std::holds_alternative<Unsupported>(terminator) ||
               (call != nullptr && mayFail[call->callee]);
    };
    for (const std::vector<FunctionId>& component : calls.components) {
        const bool any = std::ranges::any_of(
            component, [&](FunctionId id) -> bool { return leadsTo(program.functions[id], fails).front(); });
        for (const FunctionId id : component) mayFail[id] = any;
    }
    for (Function& function : program.functions) {
        const std::vector<bool> goesOn =
            leadsTo(function, [&](const Terminator& t) { return fails(t) || std::holds_alternative<Return>(t); });
        for (BlockId id = 0; id < goesOn.size(); ++id)
            if (!goesOn[id]) function.blocks[id] = {.parameters = function.blocks[id].parameters, .terminator = Halt{}};
    }
}

class Slicer {
public:
    explicit Slicer(Program& program) : program_(program) {
        needs_.emplace_back();
        for (const Function& function : program.functions) {
            firstVariable_.push_back(addNodes(function.variables.size()));
            firstResult_.push_back(addNodes(function.results.size()));
            calls_.push_back(addNodes(1));
        }
        for (const Layout& layout : program.layouts) {
            firstColumn_.push_back(addNodes(layout.columns.size()));
            pushes_.push_back(addNodes(1));
        }
    }

    void run(bool keepsUsersState) {
        for (LayoutId id = 0; keepsUsersState && id < program_.layouts.size(); ++id) {
            if (program_.layouts[id].origin != Origin::User) continue;
            // A layout's node for its pushes follows those for its columns.
            for (Node node = firstColumn_[id]; node <= pushes_[id]; ++node) needs_[root].push_back(node);
        }
        for (function_ = 0; function_ < program_.functions.size(); ++function_)
            for (const Block& block : program_.functions[function_].blocks) connect(block);
        needs_[root].push_back(calls_[program_.entry]);
        needed_ = reachedFrom({root}, needs_);
        // Callers look at the parameters of their callees, so those go last.
        for (function_ = 0; function_ < program_.functions.size(); ++function_)
            for (Block& block : program_.functions[function_].blocks) prune(block);
        for (function_ = 0; function_ < program_.functions.size(); ++function_) pruneSignature();
        for (LayoutId id = 0; id < program_.layouts.size(); ++id)
            keepFrom(firstColumn_[id], program_.layouts[id].columns);
    }

private:
    using Node = std::uint32_t;
    static constexpr Node root = 0;

    Node addNodes(std::size_t count) {
        needs_.resize(needs_.size() + count);
        return static_cast<Node>(needs_.size() - count);
    }

    [[nodiscard]] Node node(VariableId variable) const { return firstVariable_[function_] + variable; }

    void need(Node user, const Operand& operand) {
        if (!operand.isConstant()) needs_[user].push_back(node(operand.variable));
    }

    void connect(const Operation& operation) {
        if (const auto* push = std::get_if<Push>(&operation)) {
            needs_[pushes_[push->layout]].push_back(calls_[function_]);
            for (const Operand& key : push->keys) need(pushes_[push->layout], key);
            for (Node i = 0; i < push->values.size(); ++i) need(firstColumn_[push->layout] + i, push->values[i]);
            return;
        }
        if (const auto* input = std::get_if<Input>(&operation))
            needs_[root].insert(needs_[root].end(), {calls_[function_], node(input->result)});
        const std::span<const VariableId> results = resultsOf(operation);
        for (Node i = 0; i < results.size(); ++i) {
            forEachOperand(operation, [&](const Operand& operand) { need(node(results[i]), operand); });
            if (const auto* pull = std::get_if<Pull>(&operation))
                needs_[node(results[i])].insert(needs_[node(results[i])].end(),
                                                {firstColumn_[pull->layout] + i, pushes_[pull->layout]});
        }
    }

    void connect(const Call& call) {
        needs_[calls_[call.callee]].push_back(calls_[function_]);
        const std::vector<VariableId>& parameters = program_.functions[call.callee].parameters();
        for (std::size_t i = 0; i < parameters.size(); ++i)
            need(firstVariable_[call.callee] + parameters[i], call.arguments[i]);
        const std::vector<VariableId>& results = program_.functions[function_].blocks[call.returned].parameters;
        for (Node i = 0; i < results.size(); ++i)
            needs_[node(results[i])].insert(needs_[node(results[i])].end(),
                                            {firstResult_[call.callee] + i, calls_[call.callee]});
    }

    void connect(const Block& block) {
        for (const Statement& statement : block.statements) connect(statement.operation);
        forEachEdge(block.terminator, [&](const Edge& edge) {
            const std::vector<VariableId>& parameters = program_.functions[function_].blocks[edge.target].parameters;
            for (std::size_t i = 0; i < parameters.size(); ++i) need(node(parameters[i]), edge.arguments[i]);
        });
        std::visit(Match{
                       [](const Jump&) {},
                       [&](const Branch& t) { need(calls_[function_], t.condition); },
                       [&](const Call& t) { connect(t); },
                       [&](const Return& t) {
                           for (Node i = 0; i < t.values.size(); ++i) need(firstResult_[function_] + i, t.values[i]);
                       },
                       // A Halt counts too, as proofs rely on the runs that it rules out.
                       [&](const auto&) { needs_[root].push_back(calls_[function_]); },
                   },
                   block.terminator);
    }

    template <class T>
    void keepFrom(Node first, std::vector<T>& elements) const {
        keepIndices(elements, [&](std::size_t i) { return needed_[first + i]; });
    }

    void keepFor(FunctionId function, BlockId target, std::vector<Operand>& arguments) const {
        const std::vector<VariableId>& parameters = program_.functions[function].blocks[target].parameters;
        keepIndices(arguments, [&](std::size_t i) { return needed_[firstVariable_[function] + parameters[i]]; });
    }

    /// Says whether it can go altogether.
    bool prune(Operation& operation) const {
        if (auto* push = std::get_if<Push>(&operation)) {
            keepFrom(firstColumn_[push->layout], push->values);
            return !needed_[pushes_[push->layout]];
        }
        if (auto* pull = std::get_if<Pull>(&operation)) keepFrom(firstColumn_[pull->layout], pull->results);
        return std::ranges::none_of(resultsOf(operation), [&](VariableId result) { return needed_[node(result)]; });
    }

    void prune(Block& block) {
        keepIndices(block.statements, [&](std::size_t i) { return !prune(block.statements[i].operation); });
        forEachEdge(block.terminator, [&](Edge& edge) { keepFor(function_, edge.target, edge.arguments); });
        if (auto* exit = std::get_if<Return>(&block.terminator)) keepFrom(firstResult_[function_], exit->values);
        auto* call = std::get_if<Call>(&block.terminator);
        if (call == nullptr) return;
        if (needed_[calls_[call->callee]]) {
            keepFor(call->callee, 0, call->arguments);
            // All calls of a function receive the same results, even those that need fewer.
            const std::vector<VariableId>& results = program_.functions[function_].blocks[call->returned].parameters;
            for (std::size_t i = 0; i < results.size(); ++i)
                needed_[node(results[i])] = needed_[firstResult_[call->callee] + i];
        } else {
            block.terminator = Jump{{call->returned}};
        }
    }

    void pruneSignature() {
        Function& function = program_.functions[function_];
        function.returnsValue = function.returnsValue && needed_[firstResult_[function_]];
        keepFrom(firstResult_[function_], function.results);
        for (Block& block : function.blocks)
            std::erase_if(block.parameters, [&](VariableId parameter) { return !needed_[node(parameter)]; });
    }

    Program& program_;
    FunctionId function_ = 0;
    std::vector<std::vector<Node>> needs_;
    std::vector<bool> needed_;
    // By function
    std::vector<Node> firstVariable_;
    std::vector<Node> firstResult_;
    std::vector<Node> calls_; ///< Whether it must be called at all.
    // By layout
    std::vector<Node> firstColumn_;
    std::vector<Node> pushes_; ///< Whether anything must be pushed at all.
};

std::size_t sizeOf(const Program& program) {
    std::size_t size = 0;
    for (const Function& function : program.functions) size += function.blocks.size();
    return size;
}

} // namespace

void slice(Program& program, bool keepsUsersState) {
    for (int round = 0; round < maxRounds; ++round) {
        const std::size_t before = sizeOf(program);
        if (!keepsUsersState) haltWhenSafe(program);
        tidy(program);
        Slicer(program).run(keepsUsersState);
        tidy(program);
        if (sizeOf(program) == before) break;
    }
}

} // namespace jhorn::heapmodel
