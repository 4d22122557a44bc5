#include "heapmodel/shape/function_facts.hpp"

#include "ir/analysis/definitions.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::heapmodel::shape {

using namespace ir;

FunctionFacts::FunctionFacts(const Function& function, const Vocabulary& vocabulary)
    : flow(function), live(liveOnEntry(function, flow)), pinned(function.blocks.size()) {
    const std::vector<Point> definitions = findDefinitions(function, flow);
    std::vector<std::pair<BlockId, Operand>> pending;
    for (const BlockId id : flow.order())
        for (const Statement& statement : function.blocks[id].statements)
            std::visit(
                [&](const auto& access) {
                    if constexpr (requires { access.field; })
                        if (vocabulary.roleOf(access.field) == FieldRole::Number)
                            pending.emplace_back(id, access.object);
                },
                statement.operation);
    while (!pending.empty()) {
        const auto [id, object] = pending.back();
        pending.pop_back();
        if (object.isConstant()) continue;
        const Point definition = definitions[object.variable];
        if ((definition.block == id && definition.step > 0) || !pinned[id].insert(object.variable).second) continue;
        const std::vector<VariableId>& parameters = function.blocks[id].parameters;
        for (const BlockId from : flow.predecessors(id)) {
            if (definition.block != id) pending.emplace_back(from, object);
            forEachEdge(function.blocks[from].terminator, [&](const Edge& edge) {
                if (definition.block == id && edge.target == id)
                    pending.emplace_back(
                        from, edge.arguments[std::ranges::find(parameters, object.variable) - parameters.begin()]);
            });
        }
    }
}

std::vector<const StoreField*> leadingStores(const Block& block) {
    std::vector<const StoreField*> stores;
    for (const Statement& statement : block.statements) {
        if (std::holds_alternative<LoadField>(statement.operation) ||
            std::holds_alternative<Query>(statement.operation))
            break;
        if (const auto* store = std::get_if<StoreField>(&statement.operation)) stores.push_back(store);
    }
    return stores;
}

} // namespace jhorn::heapmodel::shape
