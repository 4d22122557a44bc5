#include "heapmodel/shape/function_facts.hpp"

#include "heapmodel/shape/idioms.hpp"
#include "ir/analysis/definitions.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/traversal.hpp"

#include <functional>
#include <set>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

/// An object whose number is read or written, and the block.
using Use = std::pair<BlockId, Operand>;

std::vector<Use> findUsesOfNumbers(const Function& function, const ControlFlow& flow, const Vocabulary& vocabulary) {
    std::vector<Use> uses;
    for (const BlockId id : flow.order())
        for (const Statement& statement : function.blocks[id].statements)
            std::visit(
                [&](const auto& access) {
                    if constexpr (requires { access.field; })
                        if (vocabulary.roleOf(access.field) == FieldRole::Number && !access.object.isConstant())
                            uses.emplace_back(id, access.object);
                },
                statement.operation);
    return uses;
}

/// Decides which nodes stay out of summaries, where their numbers would mix with others.
class Pins {
public:
    Pins(const Function& function, FunctionFacts& facts)
        : function_(function), facts_(facts), flow_(facts.flow), definitions_(findDefinitions(function, flow_)) {}

    /// Those whose numbers may be used before any loop starts its next round.
    void pinBeforeUses(std::vector<Use> pending) {
        while (!pending.empty()) {
            const auto [id, object] = pending.back();
            pending.pop_back();
            if (object.isConstant()) continue;
            const Point definition = definitions_[object.variable];
            if ((definition.block == id && definition.step > 0) || !facts_.pinned[id].insert(object.variable).second)
                continue;
            for (const BlockId from : flow_.predecessors(id)) {
                if (flow_.dominates(id, from)) continue;
                if (definition.block != id) pending.emplace_back(from, object);
                forEachBinding(from, [&](VariableId parameter, const Operand& argument) {
                    if (definition.block == id && parameter == object.variable) pending.emplace_back(from, argument);
                });
            }
        }
    }

    /// A cursor that has looked ahead, as in `while (p.next.key < k) p = p.next`, knows something of its node alone.
    void pinAfterLookingAhead(const std::vector<Use>& uses) {
        const std::vector<VariableId> first = findLikelyAliases(function_, flow_);
        std::set<VariableId> seen;
        for (const auto& [id, object] : uses)
            if (operationAt<LoadField>(function_, definitions_[object.variable]) != nullptr)
                seen.insert(first[object.variable]);
        for (const BlockId from : flow_.order())
            forEachBinding(from, [&](VariableId parameter, const Operand& argument) {
                if (!argument.isConstant() && seen.contains(first[argument.variable]))
                    facts_.pinned[definitions_[parameter].block].insert(parameter);
            });
    }

    /// A new node that keeps its name may be a dummy, whose key means nothing.
    void pinNewNodes() {
        for (const BlockId id : flow_.order())
            for (const VariableId variable : facts_.live[id])
                if (operationAt<New>(function_, definitions_[variable]) != nullptr) facts_.pinned[id].insert(variable);
    }

private:
    void forEachBinding(BlockId from, const std::function<void(VariableId, const Operand&)>& visit) const {
        forEachEdge(function_.blocks[from].terminator, [&](const Edge& edge) {
            for (std::size_t i = 0; i < edge.arguments.size(); ++i)
                visit(function_.blocks[edge.target].parameters[i], edge.arguments[i]);
        });
    }

    const Function& function_;
    FunctionFacts& facts_;
    const ControlFlow& flow_;
    std::vector<Point> definitions_;
};

} // namespace

FunctionFacts::FunctionFacts(const Function& function, const Vocabulary& vocabulary)
    : flow(function), live(liveOnEntry(function, flow)), pinned(function.blocks.size()) {
    const std::vector<Use> uses = findUsesOfNumbers(function, flow, vocabulary);
    Pins pins(function, *this);
    pins.pinBeforeUses(uses);
    pins.pinAfterLookingAhead(uses);
    pins.pinNewNodes();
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
