#include "ir/analysis/control_flow.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace jhorn::ir {
namespace {

bool isEmpty(const Block& block) {
    return block.parameters.empty() && block.statements.empty();
}

/// Whether taking either edge comes to the same.
bool leadAlike(const Function& function, const Edge& a, const Edge& b) {
    if (a.target == b.target) return std::ranges::equal(a.arguments, b.arguments, sameValue);
    const auto halt = [&](const Edge& edge) {
        const Block& block = function.blocks[edge.target];
        return isEmpty(block) ? std::get_if<Halt>(&block.terminator) : nullptr;
    };
    return halt(a) != nullptr && halt(b) != nullptr && halt(a)->assumptionFailed == halt(b)->assumptionFailed;
}

bool startsLoop(const BlockOrder& flow, BlockId block) {
    return flow.rank(flow.predecessors(block).back()) >= flow.rank(block);
}

/// Works from the last block up, so that nested empty branches fall in one go.
void skipEmptyBlocks(Function& function) {
    const BlockOrder flow(function);
    for (auto id = flow.order().rbegin(); id != flow.order().rend(); ++id) {
        Terminator& terminator = function.blocks[*id].terminator;
        forEachEdge(terminator, [&](Edge& edge) {
            const Block& target = function.blocks[edge.target];
            const auto* jump = std::get_if<Jump>(&target.terminator);
            if (jump != nullptr && isEmpty(target) && !startsLoop(flow, edge.target)) edge = jump->edge;
        });
        const auto* branch = std::get_if<Branch>(&terminator);
        if (branch != nullptr && leadAlike(function, branch->ifTrue, branch->ifFalse))
            terminator = Jump{Edge(branch->ifTrue)};
        if (const auto* jump = std::get_if<Jump>(&terminator)) {
            const Block& target = function.blocks[jump->edge.target];
            if (isEmpty(target) && std::holds_alternative<Halt>(target.terminator)) terminator = target.terminator;
        }
    }
}

void joinChains(Function& function) {
    const BlockOrder flow(function);
    Substitution parameters;
    for (const BlockId id : flow.order()) {
        Block& block = function.blocks[id];
        while (const auto* jump = std::get_if<Jump>(&block.terminator)) {
            if (flow.predecessors(jump->edge.target).size() > 1) break;
            Block next = std::exchange(function.blocks[jump->edge.target], {});
            for (std::size_t i = 0; i < next.parameters.size(); ++i)
                parameters.replace(next.parameters[i], jump->edge.arguments[i]);
            std::ranges::move(next.statements, std::back_inserter(block.statements));
            block.terminator = std::move(next.terminator);
            block.position = next.position;
        }
    }
    parameters.applyTo(function);
}

void renumberBlocks(Function& function) {
    const BlockOrder flow(function);
    for (const BlockId id : flow.order())
        forEachSuccessor(function.blocks[id].terminator, [&](BlockId& next) { next = flow.rank(next); });
    // Mostly they are in order already, and a large function is then spared a second copy.
    if (std::ranges::is_sorted(flow.order()))
        return keepIndices(function.blocks, [&](BlockId id) { return flow.rank(id) != none; });
    std::vector<Block> blocks;
    blocks.reserve(flow.order().size());
    for (const BlockId id : flow.order()) blocks.push_back(std::move(function.blocks[id]));
    function.blocks = std::move(blocks);
}

} // namespace

void cleanControlFlow(Function& function) {
    skipEmptyBlocks(function);
    joinChains(function);
    renumberBlocks(function);
}

void renumberVariables(Function& function) {
    std::vector<Variable> variables;
    variables.reserve(function.variables.size());
    std::vector<VariableId> numbers(function.variables.size(), none);
    const auto define = [&](VariableId& variable) {
        variables.push_back(std::move(function.variables[variable]));
        variable = numbers[variable] = static_cast<VariableId>(variables.size() - 1);
    };
    for (Block& block : function.blocks) {
        std::ranges::for_each(block.parameters, define);
        for (Statement& statement : block.statements) std::ranges::for_each(resultsOf(statement.operation), define);
        forEachOperand(block, [&](Operand& operand) {
            if (operand.isConstant()) return;
            operand.variable = numbers[operand.variable];
            if (operand.isConstant()) throw InternalError(function.name + " uses a variable before its definition");
        });
    }
    function.variables = std::move(variables);
}

} // namespace jhorn::ir
