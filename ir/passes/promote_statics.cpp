// Cytron's SSA construction, with statics as the variables: a block gets a parameter for a static where two of its
// definitions meet, and a walk down the dominator tree keeps each static's current value.
#include "ir/analysis/control_flow.hpp"
#include "ir/analysis/effects.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <map>
#include <utility>

namespace jhorn::ir {
namespace {

/// A function takes the statics that it `reads` after its own parameters, and gives back those that it `writes`.
/// It reads whatever it writes, as some path may leave the old value.
std::vector<Effects> findStaticEffects(const Program& program) {
    return findEffects(CallGraph(program), [&](FunctionId id) {
        Effects own;
        for (const Block& block : program.functions[id].blocks)
            for (const Statement& statement : block.statements) {
                if (const auto* load = std::get_if<LoadStatic>(&statement.operation))
                    own.reads.push_back(load->variable);
                if (const auto* store = std::get_if<StoreStatic>(&statement.operation)) {
                    own.reads.push_back(store->variable);
                    own.writes.push_back(store->variable);
                }
            }
        return own;
    });
}

std::vector<std::vector<BlockId>> dominanceFrontiers(const Function& function, const ControlFlow& flow) {
    std::vector<std::vector<BlockId>> frontiers(function.blocks.size());
    for (const BlockId join : flow.order())
        for (BlockId block : flow.predecessors(join))
            for (; block != flow.immediateDominator(join); block = flow.immediateDominator(block)) {
                if (!frontiers[block].empty() && frontiers[block].back() == join) break;
                frontiers[block].push_back(join);
            }
    return frontiers;
}

class Promotion {
public:
    Promotion(Program& program, FunctionId id, const std::vector<Effects>& effects)
        : statics_(program.statics), function_(program.functions[id]), isEntry_(id == program.entry), effects_(effects),
          own_(effects[id]), flow_(function_), received_(function_.blocks.size()) {}

    void run() {
        if (!isEntry_) {
            received_[0] = own_.reads;
            for (const StaticId id : own_.writes) function_.results.push_back(statics_[id].type);
        }
        for (const StaticId id : own_.reads) current_[id] = constant(statics_[id].type, 0);
        placeParameters();
        renameDownDominatorTree();
        loads_.applyTo(function_);
    }

private:
    void placeParameters() {
        std::map<StaticId, std::vector<BlockId>> definedIn;
        for (const BlockId id : flow_.order()) {
            const Block& block = function_.blocks[id];
            for (const Statement& statement : block.statements)
                if (const auto* store = std::get_if<StoreStatic>(&statement.operation))
                    definedIn[store->variable].push_back(id);
            if (const auto* call = std::get_if<Call>(&block.terminator))
                forEachSuccessor(block.terminator, [&](BlockId next) {
                    received_[next] = effects_[call->callee].writes;
                    for (const StaticId written : received_[next]) definedIn[written].push_back(next);
                });
        }
        const std::vector<std::vector<BlockId>> frontiers = dominanceFrontiers(function_, flow_);
        for (auto& [id, pending] : definedIn)
            while (!pending.empty()) {
                const BlockId block = pending.back();
                pending.pop_back();
                for (const BlockId join : frontiers[block]) {
                    if (!received_[join].empty() && received_[join].back() == id) continue;
                    received_[join].push_back(id);
                    pending.push_back(join);
                }
            }
    }

    void renameDownDominatorTree() {
        std::vector<std::vector<BlockId>> children(function_.blocks.size());
        for (const BlockId id : flow_.order())
            if (id != 0) children[flow_.immediateDominator(id)].push_back(id);
        // Each block comes with the length of the history at its dominator's end.
        for (std::vector<std::pair<BlockId, std::size_t>> pending{{0, 0}}; !pending.empty();) {
            const auto [id, historyLength] = pending.back();
            pending.pop_back();
            for (; history_.size() > historyLength; history_.pop_back())
                current_[history_.back().first] = history_.back().second;
            rename(id);
            for (const BlockId child : children[id]) pending.emplace_back(child, history_.size());
        }
    }

    void assign(StaticId id, const Operand& value) { history_.emplace_back(id, std::exchange(current_[id], value)); }

    void appendCurrent(std::vector<Operand>& values, const EffectSet& ids) {
        for (const StaticId id : ids) values.push_back(current_[id]);
    }

    void rename(BlockId id) {
        Block& block = function_.blocks[id];
        for (const StaticId received : received_[id]) {
            block.parameters.push_back(function_.addVariable(statics_[received].type, statics_[received].name));
            assign(received, function_.operand(block.parameters.back()));
        }
        std::vector<Statement> kept;
        for (Statement& statement : block.statements) {
            if (const auto* load = std::get_if<LoadStatic>(&statement.operation)) {
                loads_.replace(load->result, current_[load->variable]);
            } else if (const auto* store = std::get_if<StoreStatic>(&statement.operation)) {
                assign(store->variable, store->value);
                if (!store->value.isConstant() && function_.variables[store->value.variable].name.empty())
                    function_.variables[store->value.variable].name = statics_[store->variable].name;
            } else {
                kept.push_back(std::move(statement));
            }
        }
        block.statements = std::move(kept);
        forEachEdge(block.terminator, [&](Edge& edge) { appendCurrent(edge.arguments, received_[edge.target]); });
        if (auto* call = std::get_if<Call>(&block.terminator))
            appendCurrent(call->arguments, effects_[call->callee].reads);
        if (auto* exit = std::get_if<Return>(&block.terminator)) appendCurrent(exit->values, own_.writes);
        if (auto* exit = std::get_if<Throw>(&block.terminator)) appendCurrent(exit->values, own_.writes);
    }

    const std::vector<Static>& statics_;
    Function& function_;
    bool isEntry_;
    const std::vector<Effects>& effects_;
    const Effects& own_;
    ControlFlow flow_;
    std::vector<EffectSet> received_; ///< By block: the statics that it gets as parameters.
    std::map<StaticId, Operand> current_;
    std::vector<std::pair<StaticId, Operand>> history_;
    Substitution loads_;
};

} // namespace

void promoteStatics(Program& program) {
    const std::vector<Effects> effects = findStaticEffects(program);
    for (FunctionId id = 0; id < program.functions.size(); ++id)
        if (!effects[id].reads.empty()) Promotion(program, id, effects).run();
    program.statics.clear();
    tidy(program);
}

} // namespace jhorn::ir
