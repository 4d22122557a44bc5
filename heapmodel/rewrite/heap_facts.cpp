#include "heapmodel/rewrite/heap_facts.hpp"

#include <algorithm>
#include <iterator>

namespace jhorn::heapmodel {

using namespace ir;

HeapFacts::HeapFacts(const Program& program)
    : program_(program), pointsTo_(program), calls_(program), sites_(program.functions.size()) {
    for (FunctionId id = 0; id < sites_.size(); ++id)
        for (VariableId variable = 0; variable < program.functions[id].variables.size(); ++variable)
            sites_[id].push_back(&pointsTo_.of(id, {Type::Ref, variable}));
    effects_ = findEffects(calls_, [&](FunctionId id) { return ownEffects(id); });
}

const Sites* HeapFacts::find(FunctionId id, const Operand& reference) const {
    if (reference.isConstant()) return &pointsTo_.of(id, reference);
    return reference.variable < sites_[id].size() ? sites_[id][reference.variable] : nullptr;
}

const Sites& HeapFacts::sitesOf(FunctionId id, const Operand& reference) const {
    const Sites* sites = find(id, reference);
    if (sites == nullptr) throw InternalError(program_.functions[id].name + " has a reference of unknown sites");
    return *sites;
}

const Sites* HeapFacts::either(const Sites* a, const Sites* b) {
    if (a == nullptr || b == nullptr) return nullptr;
    if (a == b || b->empty()) return a;
    if (a->empty()) return b;
    const Sites*& known = unions_[{a, b}];
    if (known == nullptr) {
        Sites sites;
        std::ranges::set_union(*a, *b, std::back_inserter(sites));
        known = &*derived_.insert(std::move(sites)).first;
    }
    return known;
}

const Sites* HeapFacts::inField(const Sites* objects, FieldId field) {
    const Sites*& known = contents_[{objects, field}];
    if (known == nullptr) {
        std::set<const Sites*> cells;
        for (const SiteId site : *objects) cells.insert(&pointsTo_.ofCell(site, field));
        Sites sites;
        for (const Sites* cell : cells) sites.insert(sites.end(), cell->begin(), cell->end());
        std::ranges::sort(sites);
        sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
        known = &*derived_.insert(std::move(sites)).first;
    }
    return known;
}

void HeapFacts::learnColumn(FunctionId id, VariableId variable, const Operand& object, LayoutId layout,
                            std::size_t column) {
    const std::vector<Variable>& variables = program_.functions[id].variables;
    if (variables[variable].type != Type::Ref) return;
    const std::vector<FieldId>& fields = program_.layouts[layout].fields;
    sites_[id].resize(variables.size());
    sites_[id][variable] = inField(&sitesOf(id, object), fields.empty() ? none : fields[column]);
}

void HeapFacts::narrowParameters(FunctionId id, BlockId block, const BlockOrder& flow) {
    const Function& function = program_.functions[id];
    const std::span<const BlockId> predecessors = flow.predecessors(block);
    if (predecessors.empty() || !std::holds_alternative<Jump>(function.blocks[predecessors.front()].terminator)) return;
    const std::vector<VariableId>& parameters = function.blocks[block].parameters;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (function.variables[parameters[i]].type != Type::Ref) continue;
        const Sites* sites = find(id, null);
        for (const BlockId from : predecessors)
            sites = either(sites, find(id, std::get<Jump>(function.blocks[from].terminator).edge.arguments[i]));
        // Only a back edge can bring a variable that is not known yet.
        if (sites != nullptr) sites_[id][parameters[i]] = sites;
    }
}

void HeapFacts::narrow(FunctionId id, const Operation& operation) {
    const auto isReference = [&](VariableId result) {
        return program_.functions[id].variables[result].type == Type::Ref;
    };
    if (const auto* s = std::get_if<Select>(&operation); s != nullptr && isReference(s->result))
        sites_[id][s->result] = either(find(id, s->ifTrue), find(id, s->ifFalse));
    if (const auto* s = std::get_if<LoadField>(&operation); s != nullptr && isReference(s->result))
        sites_[id][s->result] = inField(&sitesOf(id, s->object), s->field);
    if (const auto* s = std::get_if<Pull>(&operation))
        for (std::size_t i = 0; i < s->results.size(); ++i)
            learnColumn(id, s->results[i], s->keys.front(), s->layout, i);
}

void HeapFacts::narrow(FunctionId id, const BlockOrder& flow) {
    const Function& function = program_.functions[id];
    sites_[id].resize(function.variables.size());
    calls_.callees[id].clear();
    for (const BlockId block : flow.order()) {
        narrowParameters(id, block, flow);
        for (const Statement& statement : function.blocks[block].statements) narrow(id, statement.operation);
        if (const auto* call = std::get_if<Call>(&function.blocks[block].terminator))
            calls_.callees[id].push_back(call->callee);
    }
}

Effects HeapFacts::ownEffects(FunctionId id) const {
    Effects own;
    std::set<std::pair<const EffectSet*, const Sites*>> added;
    const auto touch = [&](EffectSet& set, const Operand& object) {
        const Sites& sites = sitesOf(id, object);
        const auto allocatesObject = [&](SiteId site) {
            return pointsTo_.sites()[site].function == id && pointsTo_.sites()[site].variable == object.variable;
        };
        if ((sites.size() != 1 || !allocatesObject(sites.front())) && added.emplace(&set, &sites).second)
            set.insert(set.end(), sites.begin(), sites.end());
    };
    for (const Block& block : program_.functions[id].blocks)
        for (const Statement& statement : block.statements) {
            if (const auto* pull = std::get_if<Pull>(&statement.operation)) touch(own.reads, pull->keys.front());
            if (const auto* push = std::get_if<Push>(&statement.operation)) touch(own.writes, push->keys.front());
        }
    return own;
}

bool HeapFacts::narrowEffects(const std::vector<FunctionId>& component) {
    return updateEffects(effects_, component, calls_, [&](FunctionId id) { return ownEffects(id); });
}

} // namespace jhorn::heapmodel
