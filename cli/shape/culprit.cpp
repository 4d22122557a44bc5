// The run is made again with a log of its stores, which are then undone from the last, until the structure has its
// property. So sharing or disorder that the code repairs itself is never blamed. With all stores undone there is one
// node without links, so some store is always found.
#include "cli/shape/culprit.hpp"

#include "cli/trace.hpp"
#include "ir/interpreter/interpreter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace jhorn::cli {
namespace {

using namespace ir;
using heapmodel::Drawing;
using Kind = Breakage::Kind;

/// Graphviz, and a reader, have no use for more.
constexpr std::size_t mostNodesDrawn = 200;

/// An observer sees no stores, so each is announced by printing nothing on a stream of its own.
class StoreLog : public Observer {
public:
    struct Entry {
        Position position;
        Bits object;
        FieldId field;
        Bits old;
    };

    /// Makes the run, up to its failure.
    StoreLog(Program program, const Claim& claim, const Run& run)
        : program_(announcing(std::move(program), claim)), interpreter_(program_) {
        HintedInputs inputs(run.inputValues());
        if (interpreter_.execute(inputs, {.observer = this}).ending != Ending::Failed)
            throw InternalError("a run that refuted a claim does not do so again");
    }

    void printed(int stream, std::u16string_view /*text*/) override {
        if (stream < firstStream) return;
        const Statement& statement = stores_[stream - firstStream];
        const auto& store = std::get<StoreField>(statement.operation);
        const Bits object = interpreter_.read(store.object);
        // The stores of `clone` have no place of their own.
        Position position = statement.position;
        if (position.line == 0)
            for (const Interpreter::Place& caller : interpreter_.userPlaces(1)) position = caller.position;
        entries.push_back({position, object, store.field, heap().loadField(object, store.field)});
    }

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] const Heap& heap() const { return interpreter_.heap(); }
    [[nodiscard]] Bits firstNode() const {
        return interpreter_.read(std::get<Fail>(interpreter_.block().terminator).shown.front().value);
    }

    std::vector<Entry> entries;

private:
    static constexpr int firstStream = 3;

    Program announcing(Program program, const Claim& claim) {
        const Operand anyText = constant(Type::Ref, 1);
        for (Function& function : program.functions)
            for (Block& block : function.blocks)
                for (Statement& statement : std::exchange(block.statements, {})) {
                    const auto* store = std::get_if<StoreField>(&statement.operation);
                    if (store != nullptr &&
                        (store->field == claim.key || std::ranges::count(claim.links, store->field) > 0)) {
                        const Operand stream = constant(Type::Int, firstStream + std::ssize(stores_));
                        block.statements.push_back({Intrinsic{none, IntrinsicOp::Print, {stream, anyText}}});
                        stores_.push_back(statement);
                    }
                    block.statements.push_back(std::move(statement));
                }
        return program;
    }

    std::vector<Statement> stores_;
    Program program_;
    Interpreter interpreter_;
};

/// The structure at the failure, or as it was before some stores.
class Rewinder {
public:
    Rewinder(const StoreLog& log, const Claim& claim) : log_(log), claim_(claim) {}

    void undo(const StoreLog::Entry& store) { undone_[{store.object, store.field}] = store.old; }

    /// Searches depth first, meeting each node's key just before its last link.
    [[nodiscard]] std::optional<Kind> fault() const {
        std::optional<Kind> found;
        Bits lastKey = INT64_MIN;
        std::map<Bits, bool> isOnPath{{log_.firstNode(), true}};
        for (std::vector<std::pair<Bits, std::size_t>> path{{log_.firstNode(), 0}}; !path.empty();) {
            const Bits node = path.back().first;
            const std::size_t step = path.back().second++;
            if (step == claim_.links.size()) {
                isOnPath[node] = false;
                path.pop_back();
                continue;
            }
            if (claim_.key != none && step + 1 == claim_.links.size() &&
                std::exchange(lastKey, load(node, claim_.key)) >= load(node, claim_.key))
                found = found.value_or(Kind::Order);
            const Bits child = load(node, claim_.links[step]);
            if (child == 0) continue;
            const auto [entry, isNew] = isOnPath.try_emplace(child, true);
            if (isNew)
                path.emplace_back(child, 0);
            else if (entry->second)
                return Kind::Cycle;
            else
                found = Kind::SecondParent;
        }
        return found;
    }

private:
    [[nodiscard]] Bits load(Bits node, FieldId field) const {
        if (const auto old = undone_.find({node, field}); old != undone_.end()) return old->second;
        const Program& program = log_.program();
        const bool hasField = program.isSubtype(log_.heap().classOf(node), program.fields[field].owner);
        return hasField ? log_.heap().loadField(node, field) : 0;
    }

    const StoreLog& log_;
    const Claim& claim_;
    std::map<std::pair<Bits, FieldId>, Bits> undone_;
};

Drawing drawHeap(const StoreLog& log, const Claim& claim, const StoreLog::Entry& culprit) {
    const Program& program = log.program();
    // Node `i` is box `i + 1`.
    Drawing drawing{.boxes = {{Drawing::Form::Variable, claim.structure->name}}, .arrows = {{0, 1}}};
    std::vector<Bits> nodes{log.firstNode()};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Bits node = nodes[i];
        const ClassId type = log.heap().classOf(node);
        Drawing::Box box{Drawing::Form::Object, program.classes[type].simpleName, node == culprit.object};
        for (FieldId field = 0; field < program.fields.size(); ++field) {
            if (!program.isSubtype(type, program.fields[field].owner)) continue;
            const Bits value = log.heap().loadField(node, field);
            const std::string& name = program.fields[field].name;
            if (program.fields[field].type == Type::Int) box.text += fmt::format("\n{} = {}", name, value);
            if (value == 0 || std::ranges::count(claim.links, field) == 0) continue;
            const auto target = static_cast<std::size_t>(std::ranges::find(nodes, value) - nodes.begin());
            if (target == mostNodesDrawn) {
                box.text += fmt::format("\n{} = ...", name);
                continue;
            }
            if (target == nodes.size()) nodes.push_back(value);
            const bool isFaulty = box.isFaulty && field == culprit.field;
            drawing.arrows.push_back(
                {i + 1, target + 1, name, isFaulty ? Drawing::Stroke::Faulty : Drawing::Stroke::Plain});
        }
        drawing.boxes.push_back(std::move(box));
    }
    return drawing;
}

} // namespace

Breakage explainFailure(Program program, const Claim& claim, Run run) {
    Trace trace = traceOf(program, run);
    const StoreLog log(std::move(program), claim, run);
    Rewinder rewinder(log, claim);
    const std::optional<Kind> kind = rewinder.fault();
    for (auto store = log.entries.rbegin(); kind && store != log.entries.rend(); ++store) {
        rewinder.undo(*store);
        if (rewinder.fault()) continue;
        return {.kind = *kind,
                .root = claim.structure->name,
                .key = claim.key == none ? "" : log.program().fields[claim.key].name,
                .store = store->position,
                .field = log.program().fields[store->field].name,
                .run = std::move(run),
                .heap = drawHeap(log, claim, *store),
                .trace = std::move(trace)};
    }
    throw InternalError("no store explains a broken structure");
}

} // namespace jhorn::cli
