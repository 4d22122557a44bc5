// A field is immutable if every store to it is the only one for an object that the same function has just allocated,
// and comes before every read of it and every use that lets the object escape. All reads of one object then agree.
#include "heapmodel/placement/placement.hpp"
#include "ir/analysis/definitions.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <map>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// By allocated variable and field.
using Stores = std::map<VariableId, std::map<FieldId, Point>>;

Stores findInitialisingStores(const Function& function, const ControlFlow& flow, std::vector<bool>& candidates) {
    const std::vector<Point> definitions = findDefinitions(function, flow);
    Stores stores;
    for (const BlockId id : flow.order())
        for (Point here{id, 1}; here.step <= function.blocks[id].statements.size(); ++here.step) {
            const auto* store = operationAt<StoreField>(function, here);
            if (store == nullptr || !candidates[store->field]) continue;
            const Point allocation = store->object.isConstant() ? Point() : definitions[store->object.variable];
            const bool runsOnce =
                operationAt<New>(function, allocation) != nullptr && flow.loopOf(allocation.block) == flow.loopOf(id);
            if (!runsOnce || !stores[store->object.variable].emplace(store->field, here).second)
                candidates[store->field] = false;
        }
    return stores;
}

void rejectEarlyUses(const Function& function, const ControlFlow& flow, const Stores& stores,
                     std::vector<bool>& candidates) {
    Point here;
    const auto use = [&](const Operand& object, FieldId only) {
        const auto entry = stores.find(object.variable);
        if (entry == stores.end()) return;
        for (const auto& [field, store] : entry->second)
            if ((only == none || only == field) && !dominates(flow, store, here)) candidates[field] = false;
    };
    const auto escape = [&](const Operand& object) { use(object, none); };
    for (const BlockId id : flow.order()) {
        here = {id, 1};
        for (const Statement& statement : function.blocks[id].statements) {
            std::visit(Match{
                           [&](const LoadField& s) { use(s.object, s.field); },
                           [&](const StoreField& s) { escape(s.value); },
                           [&](const auto&) { forEachOperand(statement.operation, escape); },
                       },
                       statement.operation);
            ++here.step;
        }
        forEachOperand(function.blocks[id].terminator, escape);
    }
}

} // namespace

void markImmutableFields(Program& program) {
    std::vector<bool> candidates(program.fields.size());
    std::vector<std::size_t> counts(program.classes.size());
    forEachAccess(program, [&](FunctionId, const Access& access) {
        if (access.field != none && access.loaded != none && !candidates[access.field])
            candidates[access.field] = ++counts[program.fields[access.field].owner] <= mostFieldsAtOnce;
    });
    for (const Function& function : program.functions) {
        const ControlFlow flow(function);
        rejectEarlyUses(function, flow, findInitialisingStores(function, flow, candidates), candidates);
    }

    // A reference carries its immutable fields and theirs in turn, so they must not nest deeply, let alone recursively.
    const PointsTo pointsTo(program);
    for (std::size_t depth = 0; depth < deepestImmutable; ++depth) {
        const auto isSettled = [&](SiteId site) {
            return std::ranges::all_of(fieldsOf(program, pointsTo.sites()[site].type), [&](FieldId field) {
                return !candidates[field] || program.fields[field].immutable;
            });
        };
        std::vector<FieldId> accepted;
        for (FieldId field = 0; field < candidates.size(); ++field)
            if (candidates[field] && std::ranges::all_of(pointsTo.ofField(field), isSettled)) accepted.push_back(field);
        for (const FieldId field : accepted) program.fields[field].immutable = true;
    }
}

} // namespace jhorn::heapmodel
