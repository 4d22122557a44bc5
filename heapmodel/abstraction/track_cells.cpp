// The tracked model, after Monniaux and Gonnord's cell morphing: a few cells of the heap are copied into ghost statics,
// so that they ride exactly in every loop and method predicate. A push to such a cell updates the copy, and a pull of
// it takes the copy; any other pull has only its relation. The copies always equal the heap, whichever cells they are.
//
// An element that is not tracked under this guess is under another. So its pull has a relation of its own, over the
// numbers that are live there, which each guess first asserts of its cell.
//
// The cells are guessed: an index at the start, shared by all arrays, and an object when it is allocated. A failure
// counts only under the guess that the last pulls before it hit the tracked cells. Every failing run has such a guess,
// so none is lost, and the proof may assume that it followed the very cell that is checked.
#include "heapmodel/abstraction/abstraction.hpp"
#include "heapmodel/site_groups.hpp"
#include "ir/analysis/definitions.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/passes/editing.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// Objects allocated at most once need no guess, and this many in a group are followed besides the guessed one.
constexpr std::size_t mostSingleObjects = 4;
constexpr std::size_t farthestOperand = 12;
constexpr std::size_t mostNumbers = 8;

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

bool someAssertComparesCells(const Program& program) {
    for (const Function& function : program.functions) {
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

class Tracking {
public:
    explicit Tracking(Program& program) : program_(program), pointsTo_(program), sites_(pointsTo_) {}

    void run() {
        addIndices(valueIndices_, someAssertComparesCells(program_) ? 2 : 1);
        addIndices(referenceIndices_, 1);
        findGroups();
        for (function_ = 0; function_ < program_.functions.size(); ++function_) {
            findNumbersAtPulls(program_.functions[function_]);
            rewriteStatements(program_.functions[function_], [&](Operation& s, Emitter& emit) { follow(s, emit); });
            guardFailures(program_.functions[function_]);
        }
        std::vector<Statement> guesses;
        Function& entry = program_.functions[program_.entry];
        Emitter emit(entry, guesses, entry.position);
        for (const Indices* indices : {&valueIndices_, &referenceIndices_})
            for (const StaticId index : indices->guesses) emit.add(StoreStatic{index, emit.havoc(Type::Int)});
        entry.blocks.front().statements.insert(entry.blocks.front().statements.begin(), guesses.begin(), guesses.end());
    }

private:
    /// The first guess is for the last pull, the second for the one before.
    struct Indices {
        std::vector<StaticId> guesses;
        std::vector<StaticId> missed;
        StaticId lastMissedSecond = none;
    };

    struct TrackedObject {
        SiteId site = none; ///< `none` if it is guessed.
        StaticId reference = none;
        std::vector<std::vector<StaticId>> cells; ///< By guessed index, then by column.
    };

    struct Group {
        std::vector<TrackedObject> objects;
        StaticId missed = none; ///< Set if an object is guessed.
    };

    StaticId ghost(Type type, const char* name) {
        program_.statics.push_back({name, type});
        return static_cast<StaticId>(program_.statics.size() - 1);
    }

    StaticId missFlag() { return misses_.emplace_back(ghost(Type::Bool, "#missed")); }

    void addIndices(Indices& indices, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            indices.guesses.push_back(ghost(Type::Int, "#index"));
            indices.missed.push_back(missFlag());
        }
        if (count > 1) indices.lastMissedSecond = ghost(Type::Bool, "#missed");
    }

    /// The rows of a matrix are guessed apart from its columns.
    [[nodiscard]] const Indices* indicesOf(LayoutId id) const {
        const Layout& layout = program_.layouts[id];
        if (!layout.fields.empty()) return nullptr;
        return layout.columns.front().type == Type::Ref ? &referenceIndices_ : &valueIndices_;
    }

    TrackedObject track(SiteId site, LayoutId layout) {
        TrackedObject object{site, ghost(Type::Ref, "#object")};
        object.cells.resize(indicesOf(layout) != nullptr ? indicesOf(layout)->guesses.size() : 1);
        for (std::vector<StaticId>& cell : object.cells)
            for (const Variable& column : program_.layouts[layout].columns) cell.push_back(ghost(column.type, "#cell"));
        return object;
    }

    void findGroups() {
        std::set<std::pair<LayoutId, SiteId>> pulled;
        for (FunctionId id = 0; id < program_.functions.size(); ++id)
            for (const Block& block : program_.functions[id].blocks)
                for (const Statement& statement : block.statements)
                    if (const auto* pull = std::get_if<Pull>(&statement.operation)) {
                        sites_.join(pointsTo_.of(id, pull->keys.front()));
                        for (const SiteId site : pointsTo_.of(id, pull->keys.front()))
                            pulled.emplace(pull->layout, site);
                    }
        for (const auto& [layout, site] : pulled) {
            if (site == PointsTo::strings) continue;
            Group& group = groups_[{layout, sites_.groupOf(site)}];
            if (pointsTo_.sites()[site].once && group.objects.size() < mostSingleObjects) {
                trackers_[site].emplace_back(&group, group.objects.size());
                group.objects.push_back(track(site, layout));
                continue;
            }
            if (group.missed == none) {
                group.missed = missFlag();
                group.objects.push_back(track(none, layout));
            }
            const auto guessed = std::ranges::find(group.objects, none, &TrackedObject::site);
            trackers_[site].emplace_back(&group, guessed - group.objects.begin());
        }
    }

    [[nodiscard]] std::vector<const Group*> groupsAt(LayoutId layout, const Operand& object) {
        std::set<SiteId> leaders;
        for (const SiteId site : pointsTo_.of(function_, object)) leaders.insert(sites_.groupOf(site));
        std::vector<const Group*> groups;
        for (const SiteId leader : leaders)
            if (const auto entry = groups_.find({layout, leader}); entry != groups_.end())
                groups.push_back(&entry->second);
        return groups;
    }

    Operand isTracked(const Operand& object, const TrackedObject& tracked, Emitter& emit) const {
        if (pointsTo_.of(function_, object) == Sites{tracked.site}) return boolean(true);
        return emit.equal(object, emit.load(program_, tracked.reference));
    }

    /// Visits each tracked cell with the condition under which the keys name it.
    void forEachCell(LayoutId layout, const std::vector<Operand>& keys, Emitter& emit,
                     const std::function<void(const std::vector<StaticId>&, const Operand&)>& visit) {
        for (const Group* group : groupsAt(layout, keys.front()))
            for (const TrackedObject& tracked : group->objects)
                for (std::size_t i = 0; i < tracked.cells.size(); ++i) {
                    Operand hit = isTracked(keys.front(), tracked, emit);
                    if (keys.size() > 1) {
                        const Operand index = emit.load(program_, indicesOf(layout)->guesses[i]);
                        hit = emit.binary(Operator::And, hit, emit.equal(keys.back(), index));
                    }
                    visit(tracked.cells[i], hit);
                }
    }

    void guess(const New& allocation, Emitter& emit) {
        const Operand object{Type::Ref, allocation.result};
        for (const auto& [group, position] : trackers_[pointsTo_.of(function_, object).front()]) {
            const TrackedObject& tracked = group->objects[position];
            const Operand before = emit.load(program_, tracked.reference);
            const Operand chosen = tracked.site != none
                                       ? boolean(true)
                                       : emit.binary(Operator::And, emit.equal(before, null), emit.havoc(Type::Bool));
            emit.add(StoreStatic{tracked.reference, emit.select(Type::Ref, chosen, object, before)});
        }
    }

    void noteMisses(const Pull& pull, Emitter& emit) {
        for (const Group* group : groupsAt(pull.layout, pull.keys.front())) {
            if (group->missed == none) continue;
            Operand hit = boolean(false);
            for (const TrackedObject& tracked : group->objects)
                hit = emit.binary(Operator::Or, hit, isTracked(pull.keys.front(), tracked, emit));
            emit.add(StoreStatic{group->missed, emit.binary(Operator::Xor, hit, boolean(true))});
        }
        const Indices* indices = indicesOf(pull.layout);
        if (indices == nullptr) return;
        const auto misses = [&](StaticId index) {
            return emit.binary(Operator::NotEqual, pull.keys.back(), emit.load(program_, index));
        };
        emit.add(StoreStatic{indices->missed[0], misses(indices->guesses[0])});
        if (indices->lastMissedSecond == none) return;
        emit.add(StoreStatic{indices->missed[1], emit.load(program_, indices->lastMissedSecond)});
        emit.add(StoreStatic{indices->lastMissedSecond, misses(indices->guesses[1])});
    }

    void findNumbersAtPulls(const Function& function) {
        const ControlFlow flow(function);
        const std::vector<std::vector<VariableId>> live = liveOnEntry(function, flow);
        numbersAt_.clear();
        for (const BlockId id : flow.order()) {
            std::vector<Operand> numbers;
            for (const std::vector<VariableId>* variables : {&live[id], &function.blocks[id].parameters})
                for (const VariableId variable : *variables)
                    if (function.variables[variable].type <= Type::Long) numbers.push_back(function.operand(variable));
            for (const Statement& statement : function.blocks[id].statements)
                if (const auto* pull = std::get_if<Pull>(&statement.operation); pull && numbers.size() <= mostNumbers)
                    numbersAt_[pull->results.front()] = numbers;
        }
    }

    /// The same pull from a relation that holds what every guess knows here of its cell of this array.
    Pull fromOtherGuesses(Pull pull, const std::vector<Operand>& numbers, Emitter& emit) {
        Layout layout = program_.layouts[pull.layout];
        layout.origin = Origin::Harness;
        layout.keys.push_back({Type::Bool});
        for (const Operand& number : numbers) layout.keys.push_back({number.type});

        Operand isKnown = boolean(false);
        Operand value = constant(layout.columns.front().type, 0);
        for (const Group* group : groupsAt(pull.layout, pull.keys.front()))
            for (const TrackedObject& tracked : group->objects) {
                const Operand isThis = isTracked(pull.keys.front(), tracked, emit);
                isKnown = emit.binary(Operator::Or, isKnown, isThis);
                value = emit.select(value.type, isThis, emit.load(program_, tracked.cells[0][0]), value);
            }
        Push push{static_cast<LayoutId>(program_.layouts.size()),
                  {pull.keys.front(), emit.load(program_, valueIndices_.guesses[0]), isKnown},
                  {value}};
        program_.layouts.push_back(std::move(layout));
        pull.layout = push.layout;
        pull.keys.push_back(boolean(true));
        for (std::vector<Operand>* keys : {&push.keys, &pull.keys})
            keys->insert(keys->end(), numbers.begin(), numbers.end());
        emit.add(std::move(push));
        return pull;
    }

    void followPull(Pull pull, Emitter& emit) {
        Function& function = program_.functions[function_];
        const std::vector<VariableId> results = pull.results;
        std::vector<Operand> values;
        for (VariableId& result : pull.results) {
            result = function.addVariable(function.variables[result].type);
            values.push_back(function.operand(result));
        }
        const auto numbers = numbersAt_.find(results.front());
        const bool morphs = indicesOf(pull.layout) == &valueIndices_ && numbers != numbersAt_.end();
        emit.add(morphs ? fromOtherGuesses(pull, numbers->second, emit) : pull);
        forEachCell(pull.layout, pull.keys, emit, [&](const std::vector<StaticId>& cell, const Operand& hit) {
            for (std::size_t i = 0; i < cell.size(); ++i)
                values[i] = emit.select(values[i].type, hit, emit.load(program_, cell[i]), values[i]);
        });
        // A trivial choice stands for a copy, which the language has no statement for.
        for (std::size_t i = 0; i < results.size(); ++i)
            emit.add(Select{results[i], boolean(true), values[i], values[i]});
        noteMisses(pull, emit);
    }

    void follow(Operation& operation, Emitter& emit) {
        if (const auto* pull = std::get_if<Pull>(&operation)) return followPull(*pull, emit);
        emit.add(operation);
        if (const auto* allocation = std::get_if<New>(&operation)) guess(*allocation, emit);
        if (const auto* push = std::get_if<Push>(&operation))
            forEachCell(push->layout, push->keys, emit, [&](const std::vector<StaticId>& cell, const Operand& hit) {
                for (std::size_t i = 0; i < cell.size(); ++i)
                    emit.add(StoreStatic{cell[i], emit.select(program_.statics[cell[i]].type, hit, push->values[i],
                                                              emit.load(program_, cell[i]))});
            });
    }

    void guardFailures(Function& function) {
        for (BlockId id = 0, end = function.blocks.size(); id < end; ++id) {
            if (!std::holds_alternative<Fail>(function.blocks[id].terminator)) continue;
            const BlockId fails = function.addBlock();
            const BlockId halts = function.addBlock();
            Block& block = function.blocks[id];
            Emitter emit(function, block.statements, block.position);
            Operand missed = boolean(false);
            for (const StaticId flag : misses_) missed = emit.binary(Operator::Or, missed, emit.load(program_, flag));
            function.blocks[fails].terminator = std::exchange(block.terminator, Branch{missed, {halts}, {fails}});
            function.blocks[fails].position = block.position;
        }
    }

    Program& program_;
    PointsTo pointsTo_;
    SiteGroups sites_;
    FunctionId function_ = 0;
    Indices valueIndices_;
    Indices referenceIndices_;
    std::vector<StaticId> misses_;
    std::map<VariableId, std::vector<Operand>> numbersAt_; ///< By the first result of a pull.
    std::map<std::pair<LayoutId, SiteId>, Group> groups_;
    std::map<SiteId, std::vector<std::pair<const Group*, std::size_t>>> trackers_;
};

} // namespace

void trackCells(Program& program) {
    Tracking(program).run();
}

} // namespace jhorn::heapmodel
