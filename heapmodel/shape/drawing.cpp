#include "heapmodel/shape/drawing.hpp"

#include "heapmodel/shape/checkpoints.hpp"
#include "heapmodel/shape/folding.hpp"
#include "ir/interpreter/inputs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace jhorn::heapmodel::shape {
namespace {

using namespace ir;
using Form = Drawing::Form;
using Stroke = Drawing::Stroke;

constexpr std::size_t mostHeapsOfLoop = 24;

class Painter {
public:
    Painter(const Context& context, const Checkpoint& at)
        : context_(context), program_(context.program), at_(at), heap_(at.heap) {
        removeEmptyTrees(heap_);
    }

    Drawing draw(std::string title) {
        drawing_.title = std::move(title);
        for (const auto& [id, cell] : heap_.cells) {
            boxes_[id] = drawing_.boxes.size();
            drawing_.boxes.push_back(std::visit([this](const auto& content) { return boxOf(content); }, cell));
        }
        for (const auto& [id, cell] : heap_.cells) {
            if (const auto* node = std::get_if<Node>(&cell)) {
                drawLinks(boxes_[id], *node);
                continue;
            }
            const auto& summary = std::get<Summary>(cell);
            if (summary.hole) point(boxes_[id], *summary.hole, "hole", Stroke::Plain);
            point(boxes_[id], summary.parent, "parent", Stroke::Backward);
        }
        for (const auto& [id, value] : heap_.roots) drawRoot(id, value);
        return std::move(drawing_);
    }

private:
    [[nodiscard]] std::string textOf(const Operand& flag) const {
        if (flag.type == Type::Ref)
            return flag == null ? "null" : printInput({Type::Ref, 0, program_.strings[flag.bits - 1]});
        return printInput({flag.type, flag.bits});
    }

    [[nodiscard]] std::string flagText(FieldId field, const std::set<Bits>& values) const {
        std::vector<std::string> texts;
        texts.reserve(values.size());
        for (const Bits value : values) texts.push_back(textOf(constant(program_.fields[field].type, value)));
        return fmt::format("\n{} = {}", program_.fields[field].name, fmt::join(texts, " or "));
    }

    [[nodiscard]] Drawing::Box boxOf(const Node& node) const {
        std::string text = program_.classes[node.type].simpleName;
        for (const auto& [field, value] : node.flags) text += flagText(field, {value});
        return {Form::Object, text};
    }

    [[nodiscard]] Drawing::Box boxOf(const Summary& summary) const {
        std::set<std::string> classes;
        std::map<FieldId, std::set<Bits>> flags;
        bool isList = true;
        for (const Symbol symbol : summary.grammar.patterns()) {
            const Pattern& pattern = context_.patterns[symbol];
            classes.insert(program_.classes[pattern.type].simpleName);
            for (const auto& [field, value] : pattern.flags) flags[field].insert(value);
            isList = isList && context_.vocabulary.forwardLinks(pattern.type).size() <= 1;
        }
        const std::string_view whole = isList ? "list" : "tree";
        const std::string_view part = isList ? "segment" : "context";
        std::string text = fmt::format("{} of {}", summary.hole ? part : whole, fmt::join(classes, ", "));
        if (summary.grammar.roots.contains(nullSymbol)) text += "\nor null";
        for (const auto& [field, values] : flags) text += flagText(field, values);
        return {summary.hole ? Form::Context : Form::Tree, text};
    }

    void point(std::size_t from, Value value, std::string text, Stroke stroke) {
        if (value.kind == Value::Kind::Last) text += " (to last)";
        if (value.isInHeap()) drawing_.arrows.push_back({from, boxes_.at(value.cell), std::move(text), stroke});
    }

    void drawLinks(std::size_t from, const Node& node) {
        for (const auto& [link, value] : node.links) {
            const bool isBack = context_.vocabulary.roleOf(link) == FieldRole::Back;
            point(from, value, (link >= ghostBit ? "old " : "") + program_.fields[link & ~ghostBit].name,
                  isBack ? Stroke::Backward : Stroke::Plain);
        }
    }

    void drawRoot(RootId id, Value value) {
        std::string name = id >= firstKept ? "(caller)" : program_.functions[at_.function].variables[id].name;
        if (name.empty() && !value.isInHeap()) return;
        if (name.empty()) name = "(temporary)";
        if (value == foreign) return;
        drawing_.boxes.push_back({Form::Variable, value.isInHeap() ? name : name + " = null"});
        point(drawing_.boxes.size() - 1, value, "", Stroke::Plain);
    }

    const Context& context_;
    const Program& program_;
    const Checkpoint& at_;
    SymbolicHeap heap_;
    Drawing drawing_;
    std::map<CellId, std::size_t> boxes_;
};

} // namespace

std::vector<Drawing> drawAnalysis(const Program& program) {
    const Vocabulary vocabulary(program);
    if (vocabulary.isEmpty()) return {};
    Specialised found = analyse(program, vocabulary);
    const Context context{program, vocabulary, std::move(found.patterns)};
    std::map<Position, std::vector<const Checkpoint*>> loops;
    for (const Checkpoint& at : found.checkpoints) {
        if (at.kind != Checkpoint::Kind::LoopHead) continue;
        const Position position = program.functions[at.function].blocks[at.block].position;
        if (isInUserCode(program.files, position)) loops[position].push_back(&at);
    }
    std::vector<Drawing> drawings;
    for (auto& [position, all] : loops) {
        std::ranges::stable_sort(all, {}, [](const Checkpoint* at) { return at->heap.cells.size(); });
        for (std::size_t i = 0; i < std::min(all.size(), mostHeapsOfLoop); ++i)
            drawings.push_back(
                Painter(context, *all[i])
                    .draw(fmt::format("loop at {}\nheap {} of {}", program.describe(position), i + 1, all.size())));
    }
    return drawings;
}

} // namespace jhorn::heapmodel::shape
