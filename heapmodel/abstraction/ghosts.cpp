#include "heapmodel/abstraction/ghosts.hpp"

#include "ir/analysis/definitions.hpp"
#include "ir/ghost_names.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// Objects allocated at most once need no guess, and this many in a group are followed besides the guessed one.
constexpr std::size_t mostSingleObjects = 4;
constexpr std::size_t farthestOperand = 12;

/// How many different array indices the condition is computed from, within its function and its round of any loop.
std::size_t countIndices(const Function& function, const std::vector<Point>& definitions, const Operand& condition) {
    std::set<Operand> indices;
    std::vector<Operand> operands{condition};
    for (std::size_t next = 0; next < std::min(operands.size(), farthestOperand); ++next) {
        if (operands[next].isConstant()) continue;
        const Point at = definitions[operands[next].variable];
        if (const auto* pull = operationAt<Pull>(function, at)) {
            if (pull->keys.size() > 1 && operands[next].type != Type::Ref) indices.insert(pull->keys.back());
        } else if (at.step > 0) {
            forEachOperand(function.blocks[at.block].statements[at.step - 1].operation,
                           [&](const Operand& operand) { operands.push_back(operand); });
        }
    }
    return indices.size();
}

} // namespace

Ghosts::Ghosts(Program& program, bool inPairs) : pointsTo(program), program_(program) {
    addIndex(valueIndices);
    if (inPairs) addIndex(valueIndices);
    addIndex(referenceIndices);
    addGroups();
}

StaticId Ghosts::add(Type type, std::string_view name) {
    program_.statics.push_back({std::string(name), type});
    return static_cast<StaticId>(program_.statics.size() - 1);
}

StaticId Ghosts::addMissFlag() {
    return missFlags.emplace_back(add(Type::Bool, "#missed"));
}

void Ghosts::addIndex(Indices& indices) {
    indices.guesses.push_back(add(Type::Int, indexName));
    indices.missed.push_back(addMissFlag());
}

const Indices* Ghosts::indicesOf(LayoutId layout) const {
    if (!program_.layouts[layout].fields.empty()) return nullptr;
    return program_.layouts[layout].columns.front().type == Type::Ref ? &referenceIndices : &valueIndices;
}

void Ghosts::addObject(Group& group, SiteId site, LayoutId layout) {
    TrackedObject& object =
        group.objects.emplace_back(site, add(Type::Ref, site == none ? guessedObjectName : "#object"));
    object.cells.resize(indicesOf(layout) != nullptr ? indicesOf(layout)->guesses.size() : 1);
    for (std::vector<StaticId>& cell : object.cells)
        for (const Variable& column : program_.layouts[layout].columns) cell.push_back(add(column.type, cellName));
}

void Ghosts::addGroups() {
    std::set<std::pair<LayoutId, SiteId>> pulled;
    for (FunctionId id = 0; id < program_.functions.size(); ++id)
        for (const Block& block : program_.functions[id].blocks)
            for (const Statement& statement : block.statements)
                if (const auto* pull = std::get_if<Pull>(&statement.operation)) {
                    sites_.join(pointsTo.of(id, pull->keys.front()));
                    for (const SiteId site : pointsTo.of(id, pull->keys.front())) pulled.emplace(pull->layout, site);
                }
    for (const auto& [layout, site] : pulled) {
        if (site == PointsTo::strings) continue;
        Group& group = groups_[{layout, sites_.groupOf(site)}];
        const bool isSingle = pointsTo.sites()[site].once && group.objects.size() < mostSingleObjects;
        const SiteId followed = isSingle ? site : none;
        if (isSingle || group.missed == none) addObject(group, followed, layout);
        if (!isSingle && group.missed == none) group.missed = addMissFlag();
        const auto tracker = std::ranges::find(group.objects, followed, &TrackedObject::site);
        trackers_[site].emplace_back(&group, tracker - group.objects.begin());
    }
}

std::vector<const Group*> Ghosts::groupsAt(FunctionId function, LayoutId layout, const Operand& object) {
    std::set<SiteId> leaders;
    for (const SiteId site : pointsTo.of(function, object)) leaders.insert(sites_.groupOf(site));
    std::vector<const Group*> groups;
    for (const SiteId leader : leaders)
        if (const auto entry = groups_.find({layout, leader}); entry != groups_.end()) groups.push_back(&entry->second);
    return groups;
}

std::vector<const TrackedObject*> Ghosts::trackersOf(SiteId site) {
    std::vector<const TrackedObject*> trackers;
    for (const auto& [group, position] : trackers_[site]) trackers.push_back(&group->objects[position]);
    return trackers;
}

bool someAssertComparesCells(const Program& placed) {
    for (const Function& function : placed.functions) {
        const ControlFlow flow(function);
        const std::vector<Point> definitions = findDefinitions(function, flow);
        for (const BlockId id : flow.order()) {
            const auto* failure = std::get_if<Fail>(&function.blocks[id].terminator);
            if (failure == nullptr || failure->kind != FailureKind::Assert) continue;
            for (const BlockId from : flow.predecessors(id))
                if (const auto* branch = std::get_if<Branch>(&function.blocks[from].terminator))
                    if (countIndices(function, definitions, branch->condition) > 1) return true;
        }
    }
    return false;
}

} // namespace jhorn::heapmodel
