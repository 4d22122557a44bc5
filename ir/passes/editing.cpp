#include "ir/passes/editing.hpp"

#include "ir/analysis/control_flow.hpp"
#include "ir/arithmetic.hpp"
#include "ir/traversal.hpp"

#include <utility>

namespace jhorn::ir {

void Substitution::replace(VariableId variable, const Operand& value) {
    if (variable >= values_.size()) values_.resize(variable + 1);
    values_[variable] = resolve(value);
}

Operand Substitution::resolve(Operand operand) const {
    while (operand.variable < values_.size() && values_[operand.variable]) operand = *values_[operand.variable];
    return operand;
}

void Substitution::applyTo(Function& function) const {
    if (values_.empty()) return;
    for (VariableId variable = 0; variable < values_.size(); ++variable) {
        if (!values_[variable]) continue;
        const Operand value = resolve(function.operand(variable));
        if (!value.isConstant() && function.variables[value.variable].name.empty())
            function.variables[value.variable].name = function.variables[variable].name;
    }
    for (Block& block : function.blocks) forEachOperand(block, [&](Operand& operand) { operand = resolve(operand); });
}

Operand Emitter::binary(Operator op, const Operand& left, const Operand& right) {
    const VariableId result = function_.addVariable(isComparison(op) ? Type::Bool : promoted(left.type));
    add(Binary{result, op, left, right});
    return function_.operand(result);
}

Operand Emitter::select(Type type, const Operand& condition, const Operand& ifTrue, const Operand& ifFalse) {
    if (sameValue(ifTrue, ifFalse)) return ifTrue;
    const VariableId result = function_.addVariable(type);
    add(Select{result, condition, ifTrue, ifFalse});
    return function_.operand(result);
}

Operand Emitter::convert(Type type, const Operand& value) {
    if (value.type == type) return value;
    if (value.isConstant()) return constant(type, ir::convert(value.type, type, value.bits));
    const VariableId result = function_.addVariable(type);
    add(Convert{result, value});
    return function_.operand(result);
}

Operand Emitter::havoc(Type type) {
    const VariableId result = function_.addVariable(type);
    add(Havoc{result});
    return function_.operand(result);
}

Operand Emitter::load(const Program& program, StaticId variable) {
    const VariableId result = function_.addVariable(program.statics[variable].type);
    add(LoadStatic{result, variable});
    return function_.operand(result);
}

void rewriteStatements(Function& function, const std::function<void(Operation&, Emitter&)>& rewrite) {
    for (Block& block : function.blocks) {
        std::vector<Statement> rewritten;
        rewritten.reserve(block.statements.size());
        for (Statement& statement : block.statements) {
            Emitter emit(function, rewritten, statement.position);
            rewrite(statement.operation, emit);
        }
        block.statements = std::move(rewritten);
    }
}

void splitBranchEdges(Function& function) {
    const BlockOrder flow(function);
    std::vector<Block> added;
    for (const BlockId id : flow.order()) {
        Block& block = function.blocks[id];
        if (!std::holds_alternative<Branch>(block.terminator)) continue;
        forEachEdge(block.terminator, [&](Edge& edge) {
            if (flow.predecessors(edge.target).size() == 1 && edge.arguments.empty()) return;
            const auto middle = static_cast<BlockId>(function.blocks.size() + added.size());
            added.push_back({.terminator = Jump{std::exchange(edge, {middle})}, .position = block.position});
        });
    }
    for (Block& block : added) function.blocks.push_back(std::move(block));
}

} // namespace jhorn::ir
