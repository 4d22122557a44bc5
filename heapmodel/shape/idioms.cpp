#include "heapmodel/shape/idioms.hpp"

#include "ir/analysis/definitions.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

constexpr std::size_t mostSoughtValues = 2;

struct Store {
    FieldId field;
    VariableId value;
    Point at;
};

/// By object: the stores of variables that are not overwritten soon after, as those within a rotation are.
std::multimap<VariableId, Store> findLastingStores(const Function& function, const ControlFlow& flow) {
    const std::vector<VariableId> first = findLikelyAliases(function, flow);
    std::map<std::pair<VariableId, FieldId>, std::vector<Store>> byPlace;
    for (const BlockId id : flow.order())
        for (Point at{id, 1}; at.step <= function.blocks[id].statements.size(); ++at.step) {
            const auto* store = operationAt<StoreField>(function, at);
            if (store == nullptr || store->value.type != Type::Ref || store->object.isConstant()) continue;
            std::vector<Store>& earlier = byPlace[{first[store->object.variable], store->field}];
            if (!earlier.empty() && dominates(flow, earlier.back().at, at) &&
                flow.loopOf(earlier.back().at.block) == flow.loopOf(id))
                earlier.pop_back();
            if (!store->value.isConstant()) earlier.push_back({store->field, first[store->value.variable], at});
        }
    std::multimap<VariableId, Store> stores;
    for (const auto& [place, lasting] : byPlace)
        for (const Store& store : lasting) stores.emplace(place.first, store);
    return stores;
}

/// Finds the key that a variable is tested for being equal to, here or in the functions that it is passed to.
class KeyTests {
public:
    KeyTests(const Program& program, const std::vector<FieldId>& keys) : program_(program), keys_(keys) {}

    FieldId keyFor(FunctionId id, VariableId variable) {
        if (!seen_.emplace(id, variable).second) return none;
        std::map<VariableId, FieldId> loaded;
        const Function& function = program_.functions[id];
        const ControlFlow flow(function);
        for (const BlockId block : flow.order()) {
            for (const Statement& statement : function.blocks[block].statements) {
                if (const auto* load = std::get_if<LoadField>(&statement.operation);
                    load && std::ranges::count(keys_, load->field) > 0)
                    loaded[load->result] = load->field;
                const auto* test = std::get_if<Binary>(&statement.operation);
                if (test == nullptr || (test->op != Operator::Equal && test->op != Operator::NotEqual)) continue;
                for (const auto& [one, other] : {std::pair(test->left, test->right), {test->right, test->left}})
                    if (one.variable == variable && loaded.contains(other.variable)) return loaded[other.variable];
            }
            if (const auto* call = std::get_if<Call>(&function.blocks[block].terminator))
                if (const FieldId key = keyInCallee(*call, variable); key != none) return key;
        }
        return none;
    }

private:
    FieldId keyInCallee(const Call& call, VariableId variable) {
        const auto passed = std::ranges::find(call.arguments, variable, &Operand::variable);
        if (passed == call.arguments.end()) return none;
        return keyFor(call.callee, program_.functions[call.callee].parameters()[passed - call.arguments.begin()]);
    }

    const Program& program_;
    const std::vector<FieldId>& keys_;
    std::set<std::pair<FunctionId, VariableId>> seen_;
};

} // namespace

void forEachQuery(const Program& program, const std::function<void(FunctionId, BlockId, const Query&)>& visit) {
    for (FunctionId id = 0; id < program.functions.size(); ++id)
        for (BlockId block = 0; block < program.functions[id].blocks.size(); ++block)
            for (const Statement& statement : program.functions[id].blocks[block].statements)
                if (const auto* query = std::get_if<Query>(&statement.operation)) visit(id, block, *query);
}

std::vector<VariableId> findLikelyAliases(const Function& function, const ControlFlow& flow) {
    std::vector<VariableId> first(function.variables.size());
    for (VariableId id = 0; id < first.size(); ++id) first[id] = id;
    std::map<std::pair<VariableId, FieldId>, VariableId> contents;
    for (const BlockId id : flow.order())
        for (const Statement& statement : function.blocks[id].statements) {
            if (const auto* s = std::get_if<LoadField>(&statement.operation); s && !s->object.isConstant())
                first[s->result] = contents.try_emplace({first[s->object.variable], s->field}, s->result).first->second;
            if (const auto* s = std::get_if<StoreField>(&statement.operation); s && !s->object.isConstant()) {
                contents.erase({first[s->object.variable], s->field});
                if (!s->value.isConstant()) contents[{first[s->object.variable], s->field}] = first[s->value.variable];
            }
        }
    return first;
}

std::set<std::pair<FieldId, FieldId>> findMirroredFields(const Program& program) {
    std::set<std::pair<FieldId, FieldId>> pairs;
    for (const Function& function : program.functions) {
        const ControlFlow flow(function);
        const std::multimap<VariableId, Store> stores = findLastingStores(function, flow);
        for (const auto& [object, store] : stores)
            for (auto [other, end] = stores.equal_range(store.value); other != end; ++other)
                if (const Store& back = other->second;
                    back.value == object && back.field != store.field && dominates(flow, store.at, back.at))
                    pairs.insert(std::minmax(store.field, back.field));
    }
    return pairs;
}

std::vector<Probe> findSoughtValues(const Program& program, const std::vector<FieldId>& keys) {
    const Function& entry = program.functions[program.entry];
    const ControlFlow flow(entry);
    std::vector<Operand> inputs;
    for (const BlockId id : flow.order())
        for (const Statement& statement : entry.blocks[id].statements)
            if (const auto* input = std::get_if<Input>(&statement.operation);
                input && flow.loopOf(id) == none && entry.variables[input->result].type == Type::Int)
                inputs.push_back(entry.operand(input->result));
    std::vector<Probe> probes;
    for (std::size_t tried = 0; tried < std::min(inputs.size(), mostSoughtValues); ++tried) {
        const Operand& input = inputs[inputs.size() - 1 - tried];
        if (const FieldId key = KeyTests(program, keys).keyFor(program.entry, input.variable); key != none)
            probes.push_back({key, input});
    }
    return probes;
}

} // namespace jhorn::heapmodel::shape
