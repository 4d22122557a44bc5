#include "ir/analysis/liveness.hpp"

#include "ir/traversal.hpp"

namespace jhorn::ir {

/// In SSA form a variable is live exactly on the paths from a use back to its definition.
std::vector<std::vector<VariableId>> liveOnEntry(const Function& function, const ControlFlow& flow) {
    std::vector<BlockId> definedIn(function.variables.size(), none);
    std::vector<std::vector<BlockId>> usedIn(function.variables.size());
    for (const BlockId id : flow.order()) {
        const Block& block = function.blocks[id];
        for (const VariableId parameter : block.parameters) definedIn[parameter] = id;
        for (const Statement& statement : block.statements)
            for (const VariableId result : resultsOf(statement.operation)) definedIn[result] = id;
        forEachOperand(block, [&](const Operand& operand) {
            if (!operand.isConstant() && definedIn[operand.variable] != id) usedIn[operand.variable].push_back(id);
        });
    }

    std::vector<std::vector<VariableId>> live(function.blocks.size());
    for (VariableId variable = 0; variable < usedIn.size(); ++variable) {
        std::vector<BlockId>& pending = usedIn[variable];
        while (!pending.empty()) {
            const BlockId block = pending.back();
            pending.pop_back();
            if (block == definedIn[variable] || (!live[block].empty() && live[block].back() == variable)) continue;
            live[block].push_back(variable);
            pending.insert(pending.end(), flow.predecessors(block).begin(), flow.predecessors(block).end());
        }
    }
    return live;
}

} // namespace jhorn::ir
