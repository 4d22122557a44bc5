#include "ir/analysis/liveness.hpp"

#include "ir/analysis/definitions.hpp"
#include "ir/traversal.hpp"

namespace jhorn::ir {

/// In SSA form a variable is live exactly on the paths from a use back to its definition.
std::vector<std::vector<VariableId>> liveOnEntry(const Function& function, const BlockOrder& flow,
                                                 const std::vector<bool>& only) {
    const std::vector<Point> definitions = findDefinitions(function, flow);
    std::vector<std::vector<BlockId>> usedIn(function.variables.size());
    for (const BlockId block : flow.order())
        forEachOperand(function.blocks[block], [&](const Operand& operand) {
            if (operand.isConstant() || definitions[operand.variable].block == block) return;
            if (only.empty() || only[operand.variable]) usedIn[operand.variable].push_back(block);
        });

    std::vector<std::vector<VariableId>> live(function.blocks.size());
    for (VariableId variable = 0; variable < usedIn.size(); ++variable) {
        std::vector<BlockId>& pending = usedIn[variable];
        while (!pending.empty()) {
            const BlockId block = pending.back();
            pending.pop_back();
            if (block == definitions[variable].block || (!live[block].empty() && live[block].back() == variable))
                continue;
            live[block].push_back(variable);
            pending.insert(pending.end(), flow.predecessors(block).begin(), flow.predecessors(block).end());
        }
    }
    return live;
}

} // namespace jhorn::ir
