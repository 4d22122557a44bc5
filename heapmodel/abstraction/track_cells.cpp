// The tracked model, after Monniaux and Gonnord's cell morphing: a few cells of the heap are copied into ghost statics,
// so that they ride exactly in every loop and method predicate. A push to such a cell updates the copy, and a pull of
// it takes the copy. The copies always equal the heap, whichever cells they are.
//
// The cells are guessed: indices at the start, shared by all arrays, and an object when it is allocated. The program's
// own variables do not depend on the guess, so what is proved of the tracked cell holds of all.
//
// An element that is not tracked under this guess is under another. So each pull of an element has a relation of its
// own, over the numbers that are live there: the guesses that hit the element assert it, and all assume it. With two
// indices, the relation also has the other tracked cell, so the element is read as the partner of each cell in turn.
//
// A failure, and likewise such an assertion, counts only under a guess that the last pulls before it hit the tracked
// cells. Every run has such a guess, so none is lost, and the proof may assume that it followed the very cell that is
// checked.
#include "heapmodel/abstraction/abstraction.hpp"
#include "heapmodel/abstraction/block_rewriter.hpp"
#include "heapmodel/abstraction/ghosts.hpp"
#include "heapmodel/abstraction/live_numbers.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/ghost_names.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

class Tracking {
public:
    Tracking(Program& program, Ghosts& ghosts, FunctionId id)
        : program_(program), ghosts_(ghosts), id_(id), function_(program.functions[id]), flow_(function_),
          numbers_(findNumbersAtPulls(function_)), code_(function_) {}

    void run() {
        std::map<BlockId, std::set<StaticId>> stale = findFlagsSetInLoops();
        for (const BlockId id : flow_.order()) {
            std::vector<Statement> statements = code_.open(id);
            if (id_ == program_.entry && id == 0) guessIndices();
            // The loop is about to overwrite them, and would otherwise carry them in its invariant.
            for (const StaticId flag : stale[id]) store(flag, boolean(false));
            for (Statement& statement : statements) {
                code_.moveTo(statement.position);
                follow(std::move(statement.operation));
            }
            if (std::holds_alternative<Fail>(code_.moveToTerminator())) code_.assume(isOnTrack({}));
            code_.close();
        }
    }

private:
    Operand load(StaticId ghost) { return code_.emit().load(program_, ghost); }
    void store(StaticId ghost, const Operand& value) { code_.emit().add(StoreStatic{ghost, value}); }
    Operand binary(Operator op, const Operand& a, const Operand& b) { return code_.emit().binary(op, a, b); }
    Operand equal(const Operand& a, const Operand& b) { return binary(Operator::Equal, a, b); }
    Operand negation(const Operand& a) { return binary(Operator::Xor, a, boolean(true)); }

    Operand select(Type type, const Operand& condition, const Operand& ifTrue, const Operand& ifFalse) {
        return code_.emit().select(type, condition, ifTrue, ifFalse);
    }

    Operand guess(Type type, std::string_view name) {
        const Operand value = code_.emit().havoc(type);
        function_.variables[value.variable].name = name;
        return value;
    }

    /// Two indices are in order, which halves the cases of an invariant.
    void guessIndices() {
        for (const Indices* indices : {&ghosts_.valueIndices, &ghosts_.referenceIndices}) {
            Operand previous = constant(Type::Int, -1);
            for (const StaticId ghost : indices->guesses) {
                const Operand index = guess(Type::Int, indexName);
                code_.assume(binary(Operator::Less, std::exchange(previous, index), index));
                store(ghost, index);
            }
        }
    }

    /// The flags that say whether this pull, or with two indices the one before, missed the tracked cells.
    std::vector<StaticId> flagsOf(const Pull& pull) {
        std::vector<StaticId> flags;
        if (const Indices* indices = ghosts_.indicesOf(pull.layout)) flags = indices->missed;
        for (const Group* group : ghosts_.groupsAt(id_, pull.layout, pull.keys.front()))
            if (group->missed != none) flags.push_back(group->missed);
        return flags;
    }

    /// By loop head.
    std::map<BlockId, std::set<StaticId>> findFlagsSetInLoops() {
        std::map<BlockId, std::set<StaticId>> flags;
        for (const BlockId id : flow_.order())
            for (const Statement& statement : function_.blocks[id].statements)
                if (const auto* pull = std::get_if<Pull>(&statement.operation))
                    for (const StaticId flag : flagsOf(*pull))
                        for (BlockId head = flow_.loopOf(id); head != none; head = flow_.outerLoop(head))
                            flags[head].insert(flag);
        return flags;
    }

    Operand isOnTrack(const std::vector<StaticId>& ignored) {
        Operand missed = boolean(false);
        for (const StaticId flag : ghosts_.missFlags)
            if (std::ranges::find(ignored, flag) == ignored.end()) missed = binary(Operator::Or, missed, load(flag));
        return negation(missed);
    }

    Operand isTracked(const Operand& object, const TrackedObject& tracked) {
        if (ghosts_.pointsTo.of(id_, object) == Sites{tracked.site}) return boolean(true);
        return equal(object, load(tracked.reference));
    }

    /// Visits each tracked cell with the condition under which the keys name it.
    void forEachCell(LayoutId layout, const std::vector<Operand>& keys,
                     const std::function<void(const std::vector<StaticId>&, const Operand&)>& visit) {
        for (const Group* group : ghosts_.groupsAt(id_, layout, keys.front()))
            for (const TrackedObject& tracked : group->objects)
                for (std::size_t i = 0; i < tracked.cells.size(); ++i) {
                    Operand hit = isTracked(keys.front(), tracked);
                    if (keys.size() > 1)
                        hit =
                            binary(Operator::And, hit, equal(keys.back(), load(ghosts_.indicesOf(layout)->guesses[i])));
                    visit(tracked.cells[i], hit);
                }
    }

    void guessObject(const New& allocation) {
        const Operand object{Type::Ref, allocation.result};
        for (const TrackedObject* tracked : ghosts_.trackersOf(ghosts_.pointsTo.of(id_, object).front())) {
            const Operand before = load(tracked->reference);
            const Operand chosen = tracked->site != none
                                       ? boolean(true)
                                       : binary(Operator::And, equal(before, null), guess(Type::Bool, guessName));
            store(tracked->reference, select(Type::Ref, chosen, object, before));
        }
    }

    void noteMisses(const Pull& pull) {
        for (const Group* group : ghosts_.groupsAt(id_, pull.layout, pull.keys.front())) {
            if (group->missed == none) continue;
            Operand hit = boolean(false);
            for (const TrackedObject& tracked : group->objects)
                hit = binary(Operator::Or, hit, isTracked(pull.keys.front(), tracked));
            store(group->missed, negation(hit));
        }
        const Indices* indices = ghosts_.indicesOf(pull.layout);
        if (indices == nullptr) return;
        Operand hit = boolean(false);
        for (const StaticId index : indices->guesses)
            hit = binary(Operator::Or, hit, equal(pull.keys.back(), load(index)));
        if (indices->missed.size() > 1) store(indices->missed[1], load(indices->missed[0]));
        store(indices->missed[0], negation(hit));
    }

    struct Cell {
        Operand index;
        Operand value;
    };

    /// The tracked cells of the array that is pulled from.
    struct Row {
        Operand isTracked = boolean(false);
        std::vector<Cell> cells;
    };

    /// An array that is itself a guess has its second cell only under some guesses, so it does without.
    Row rowOf(const Pull& pull) {
        const std::vector<const Group*> groups = ghosts_.groupsAt(id_, pull.layout, pull.keys.front());
        const bool isGuessed = std::ranges::any_of(groups, [](const Group* group) { return group->missed != none; });
        const Type type = program_.layouts[pull.layout].columns.front().type;
        Row row;
        for (const StaticId index : ghosts_.indicesOf(pull.layout)->guesses)
            if (row.cells.empty() || !isGuessed) row.cells.push_back({load(index), constant(type, 0)});
        for (const Group* group : groups)
            for (const TrackedObject& tracked : group->objects) {
                const bool isOnly = groups.size() == 1 && group->objects.size() == 1;
                const Operand isThis = isTracked(pull.keys.front(), tracked);
                row.isTracked = binary(Operator::Or, row.isTracked, isThis);
                for (std::size_t i = 0; i < row.cells.size(); ++i)
                    row.cells[i].value =
                        select(type, isOnly ? boolean(true) : isThis, load(tracked.cells[i][0]), row.cells[i].value);
            }
        return row;
    }

    LayoutId addRelation(const Pull& pull, const std::vector<Operand>& numbers, bool withPartner) {
        Layout layout = program_.layouts[pull.layout];
        layout.origin = Origin::Harness;
        layout.keys.back().name = indexName;
        layout.columns.front().name = cellName;
        for (const Operand& number : numbers) layout.keys.push_back({number.type});
        if (withPartner)
            layout.keys.insert(layout.keys.end(), {{Type::Int, std::string(indexName)}, layout.columns.front()});
        program_.layouts.push_back(std::move(layout));
        return static_cast<LayoutId>(program_.layouts.size() - 1);
    }

    /// What the guesses that hit the element know of it.
    Operand fromOtherGuesses(const Pull& pull) {
        const Row row = rowOf(pull);
        const std::vector<Operand>& numbers = numbers_.at(pull.results.front());
        const Operand index = pull.keys.back();
        const bool isPair = row.cells.size() > 1;
        const LayoutId relation = addRelation(pull, numbers, isPair);
        const auto keysOf = [&](const Operand& at, const Cell& partner) {
            std::vector<Operand> keys{pull.keys.front(), at};
            keys.insert(keys.end(), numbers.begin(), numbers.end());
            if (isPair) keys.insert(keys.end(), {partner.index, partner.value});
            return keys;
        };
        const Operand counts = binary(Operator::And, row.isTracked, isOnTrack(flagsOf(pull)));
        for (std::size_t i = 0; i < row.cells.size(); ++i)
            code_.onlyIf(
                binary(Operator::And, counts, equal(index, row.cells[i].index)),
                Push{relation, keysOf(row.cells[i].index, row.cells[row.cells.size() - 1 - i]), {row.cells[i].value}});

        const Type type = row.cells.front().value.type;
        std::vector<Operand> values;
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            Cell partner = row.cells[i];
            if (isPair) {
                // No element is its own partner.
                const Operand isItself = equal(index, partner.index);
                partner = {select(Type::Int, isItself, row.cells[1 - i].index, partner.index),
                           select(type, isItself, row.cells[1 - i].value, partner.value)};
            }
            values.push_back(function_.operand(function_.addVariable(type)));
            code_.emit().add(Pull{relation, keysOf(index, partner), {values.back().variable}});
        }
        // Unlike Java's `==`, which fails for NaN, sameness would need the bits of a float.
        if (isPair && !isFloating(type)) code_.assume(equal(values.front(), values.back()));
        return values.front();
    }

    std::vector<Operand> fromRelation(Pull pull) {
        std::vector<Operand> values;
        for (VariableId& result : pull.results) {
            result = function_.addVariable(function_.variables[result].type);
            values.push_back(function_.operand(result));
        }
        code_.emit().add(std::move(pull));
        return values;
    }

    void followPull(const Pull& pull) {
        // A pull that no array reaches has no guess that hits it.
        const bool morphs = pull.keys.size() > 1 && !ghosts_.groupsAt(id_, pull.layout, pull.keys.front()).empty();
        std::vector<Operand> values = morphs ? std::vector{fromOtherGuesses(pull)} : fromRelation(pull);
        forEachCell(pull.layout, pull.keys, [&](const std::vector<StaticId>& cell, const Operand& hit) {
            for (std::size_t i = 0; i < cell.size(); ++i)
                values[i] = select(values[i].type, hit, load(cell[i]), values[i]);
        });
        // A trivial choice stands for a copy, which the language has no statement for.
        for (std::size_t i = 0; i < values.size(); ++i)
            code_.emit().add(Select{pull.results[i], boolean(true), values[i], values[i]});
        noteMisses(pull);
    }

    void follow(Operation operation) {
        if (const auto* pull = std::get_if<Pull>(&operation)) return followPull(*pull);
        code_.emit().add(operation);
        if (const auto* allocation = std::get_if<New>(&operation)) guessObject(*allocation);
        if (const auto* push = std::get_if<Push>(&operation))
            forEachCell(push->layout, push->keys, [&](const std::vector<StaticId>& cell, const Operand& hit) {
                for (std::size_t i = 0; i < cell.size(); ++i)
                    store(cell[i], select(program_.statics[cell[i]].type, hit, push->values[i], load(cell[i])));
            });
    }

    Program& program_;
    Ghosts& ghosts_;
    FunctionId id_;
    Function& function_;
    ControlFlow flow_;
    std::map<VariableId, std::vector<Operand>> numbers_;
    BlockRewriter code_;
};

} // namespace

void trackCells(Program& program, bool inPairs) {
    Ghosts ghosts(program, inPairs);
    for (FunctionId id = 0; id < program.functions.size(); ++id) Tracking(program, ghosts, id).run();
}

} // namespace jhorn::heapmodel
