#include "ir/analysis/definitions.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <functional>

namespace jhorn::ir {
namespace {

bool isObservable(const Statement& statement) {
    const auto* intrinsic = std::get_if<Intrinsic>(&statement.operation);
    return intrinsic != nullptr ? isOutput(intrinsic->op) : std::holds_alternative<Input>(statement.operation);
}

/// Whether the statement must run even if nothing uses its result.
bool hasEffect(const Statement& statement) {
    const bool writes = resultsOf(statement.operation).empty() && !std::holds_alternative<Pull>(statement.operation);
    return writes || isObservable(statement);
}

void removeWorkBeforeHalts(Function& function) {
    for (Block& block : function.blocks)
        if (std::holds_alternative<Halt>(block.terminator))
            while (!block.statements.empty() && !isObservable(block.statements.back())) block.statements.pop_back();
}

std::vector<bool> findLiveVariables(const Function& function, const BlockOrder& flow) {
    const std::vector<Point> definitions = findDefinitions(function, flow);
    std::vector<bool> live(function.variables.size());
    std::vector<VariableId> pending;
    const std::function<void(const Operand&)> need = [&](const Operand& operand) {
        if (operand.isConstant() || live[operand.variable]) return;
        live[operand.variable] = true;
        pending.push_back(operand.variable);
    };

    std::vector<std::uint32_t> indexOfParameter(function.variables.size());
    for (const BlockId id : flow.order()) {
        const Block& block = function.blocks[id];
        for (const Statement& statement : block.statements)
            if (hasEffect(statement)) forEachOperand(statement.operation, need);
        if (const auto* branch = std::get_if<Branch>(&block.terminator))
            need(branch->condition);
        else if (!std::holds_alternative<Jump>(block.terminator))
            forEachOperand(block.terminator, need);
        for (std::uint32_t i = 0; i < block.parameters.size(); ++i) indexOfParameter[block.parameters[i]] = i;
    }
    while (!pending.empty()) {
        const VariableId variable = pending.back();
        pending.pop_back();
        const Point definition = definitions[variable];
        if (definition.step > 0) {
            forEachOperand(function.blocks[definition.block].statements[definition.step - 1].operation, need);
            continue;
        }
        for (const BlockId from : flow.predecessors(definition.block))
            forEachEdge(function.blocks[from].terminator, [&](const Edge& edge) {
                if (edge.target == definition.block) need(edge.arguments[indexOfParameter[variable]]);
            });
    }
    return live;
}

} // namespace

void removeDeadCode(Function& function) {
    removeWorkBeforeHalts(function);
    const BlockOrder flow(function);
    const std::vector<bool> live = findLiveVariables(function, flow);
    const auto isLive = [&](VariableId variable) { return live[variable]; };
    std::vector<bool> isEdgeTarget(function.blocks.size());
    for (const BlockId id : flow.order()) {
        Block& block = function.blocks[id];
        std::erase_if(block.statements, [&](const Statement& statement) {
            return !hasEffect(statement) && std::ranges::none_of(resultsOf(statement.operation), isLive);
        });
        forEachEdge(block.terminator, [&](Edge& edge) {
            isEdgeTarget[edge.target] = true;
            keepIndices(edge.arguments,
                        [&](std::size_t i) { return live[function.blocks[edge.target].parameters[i]]; });
        });
    }
    for (const BlockId id : flow.order())
        if (isEdgeTarget[id]) std::erase_if(function.blocks[id].parameters, std::not_fn(isLive));
}

} // namespace jhorn::ir
