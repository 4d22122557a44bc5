// A node becomes a summary together with the summaries below it that nothing else points to, as long as at most one
// way leads out of them: that is the hole. A context absorbs the summary in its hole likewise. So a summary always
// starts at a root or at a shared object, and the number of cells stays bounded for lists and trees.
#include "heapmodel/shape/folding.hpp"

#include "heapmodel/shape/measures.hpp"
#include "heapmodel/shape/snapshots.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

class Folding {
public:
    Folding(Path& path, const std::set<RootId>& pinned) : path_(path), heap_(path.heap), measures_(path) {
        const auto pin = [&](Value value) {
            if (const Node* node = heap_.nodeAt(value); node != nullptr && !node->numbers.empty())
                pinned_.insert(value.cell);
        };
        for (const auto& [root, value] : heap_.roots)
            if (pinned.contains(root)) pin(value);
        for (const auto& [id, cell] : heap_.cells)
            if (const auto* node = std::get_if<Node>(&cell))
                for (const auto& [link, value] : node->links)
                    if (path.vocabulary().holdsSentinel(link)) pin(value);
    }

    void run() {
        for (auto& [id, cell] : heap_.cells)
            if (auto* summary = std::get_if<Summary>(&cell)) {
                forgetAbsentParent(*summary);
                if (isSingleNodeContext(*summary) && *summary->hole != rootOf(id)) pointAtLast(*summary->hole, id);
            }
        for (bool changed = true; std::exchange(changed, false);)
            for (auto entry = heap_.cells.begin(); entry != heap_.cells.end(); ++entry) {
                const bool isNode = std::holds_alternative<Node>(entry->second);
                changed = (isNode ? summarise(entry->first) : absorbHole(entry->first)) || changed;
            }
        spellOutEmptyTrees();
    }

private:
    /// The forward link of the node with this target, or `none`.
    [[nodiscard]] Link forwardLinkTo(const Node& node, Value target) const {
        for (const Link link : path_.vocabulary().forwardLinks(node.type))
            if (target.isInHeap() && node.links.at(link) == target) return link;
        return none;
    }

    [[nodiscard]] bool isBack(Link link) const { return path_.vocabulary().roleOf(link) == FieldRole::Back; }

    /// Back links that only repeat a forward link of their node do not count.
    [[nodiscard]] std::size_t countReferences(Value target) const {
        std::size_t count = std::ranges::count(heap_.rootValues(), target);
        for (auto& [id, cell] : heap_.cells) {
            if (const auto* node = std::get_if<Node>(&cell)) {
                for (const auto& [link, value] : node->links)
                    if (value == target && (!isBack(link) || forwardLinkTo(*node, value) == none)) ++count;
            } else {
                forEachValueIn(cell, [&](const Value& value) { count += value == target ? 1 : 0; });
            }
        }
        return count;
    }

    /// The summary at `child`, if only the link from `above` leads to its root, and its root points up at nothing else.
    [[nodiscard]] const Summary* ownedBy(Value above, Value child) const {
        const Summary* summary = heap_.summaryAt(child);
        const bool owned = summary != nullptr && child.cell != above.cell && countReferences(child) == 1 &&
                           (summary->parent == Value() || summary->parent == above);
        return owned ? summary : nullptr;
    }

    /// If the parent has turned out to be no node, the roots say so themselves.
    void forgetAbsentParent(Summary& summary) const {
        if (summary.parent.isInHeap()) return;
        Symbols renamed;
        for (const Symbol root : summary.grammar.roots) {
            if (!isPattern(root)) {
                renamed.insert(root);
                continue;
            }
            Pattern pattern = path_.patterns()[root];
            for (auto& [link, target] : pattern.backLinks)
                if (target == parentSymbol) target = leafOf(summary.parent);
            const Symbol symbol = *renamed.insert(path_.patterns().intern(pattern)).first;
            for (const Link link : path_.vocabulary().forwardLinks(pattern.type))
                summary.grammar.children[{symbol, link}].merge(summary.grammar.below(root, link));
        }
        summary.grammar = summary.grammar.from(renamed);
        summary.parent = {};
    }

    /// Nothing if the node has two ways out, or back links to two other nodes.
    [[nodiscard]] std::optional<Pattern> patternOf(CellId id, const Node& node, Value& parent) const {
        Pattern pattern{node.type, node.flags};
        for (const auto& [link, value] : node.links) {
            if (!isBack(link)) {
                const Summary* child = ownedBy(rootOf(id), value);
                const bool leadsOut = value.isInHeap() && (child == nullptr || child->hole);
                if (leadsOut && std::exchange(pattern.path, link) != none) return std::nullopt;
            } else if (!value.isInHeap()) {
                pattern.backLinks[link] = leafOf(value);
            } else if (const Link same = forwardLinkTo(node, value); same != none) {
                pattern.backLinks[link] = same;
            } else {
                if (parent.isInHeap() && parent != value) return std::nullopt;
                parent = value;
                pattern.backLinks[link] = parentSymbol;
            }
        }
        return pattern;
    }

    [[nodiscard]] bool isSingleNodeContext(const Summary& summary) const {
        return summary.hole && std::ranges::all_of(summary.grammar.roots, [&](Symbol root) {
                   return summary.grammar.below(root, path_.patterns()[root].path) == Symbols{holeSymbol};
               });
    }

    /// The back links from what is in the hole to the node above it now lead to the last node of a context.
    void pointAtLast(Value hole, CellId above) {
        if (Summary* summary = heap_.summaryAt(hole); summary != nullptr && summary->parent == rootOf(above))
            summary->parent = lastOf(above);
        if (Node* node = heap_.nodeAt(hole))
            for (auto& [link, value] : node->links)
                if (isBack(link) && value == rootOf(above)) value = lastOf(above);
    }

    bool summarise(CellId id) {
        const Node node = *heap_.nodeAt(rootOf(id));
        if (pinned_.contains(id) || path_.vocabulary().isSingle(node.type)) return false;
        Summary whole;
        const std::optional<Pattern> pattern = patternOf(id, node, whole.parent);
        if (!pattern) return false;
        const Symbol root = path_.patterns().intern(*pattern);
        whole.grammar.roots = {root};

        std::array<std::vector<Measure>, 2> sides;
        std::size_t side = 0;
        std::vector<CellId> absorbed;
        for (const Link link : path_.vocabulary().traversalOrder(node.type)) {
            if (link == none) {
                sides.at(side).push_back(measures_.ofNode(node));
                continue;
            }
            const Value value = node.links.at(link);
            if (const Summary* child = ownedBy(rootOf(id), value)) {
                whole.grammar.children[{root, link}].insert(child->grammar.roots.begin(), child->grammar.roots.end());
                whole.grammar.addRules(child->grammar);
                sides.at(side).push_back(child->before);
                if (child->hole) sides[1].push_back(child->after);
                if (child->hole) whole.hole = child->hole;
                absorbed.push_back(value.cell);
            } else {
                whole.grammar.children[{root, link}].insert(value.isInHeap() ? holeSymbol : leafOf(value));
                if (value.isInHeap()) whole.hole = value;
            }
            if (link == pattern->path) side = 1;
        }
        whole.before = measures_.concatenate(sides[0]);
        if (whole.hole) whole.after = measures_.concatenate(sides[1]);

        const bool isLast = whole.hole && whole.hole == node.links.at(pattern->path);
        const std::optional<Value> hole = whole.hole;
        heap_.cells.at(id) = std::move(whole);
        if (isLast && hole->cell != id) pointAtLast(*hole, id);
        for (const CellId child : absorbed) remove(child, id);
        return true;
    }

    void remove(CellId absorbed, CellId into) {
        heap_.cells.erase(absorbed);
        heap_.replace(lastOf(absorbed), lastOf(into));
    }

    [[nodiscard]] Summary emptyTree(Value leaf) const {
        return {.grammar = {{leafOf(leaf)}}, .before = measures_.empty()};
    }

    bool absorbHole(CellId id) {
        Summary& upper = *heap_.summaryAt(rootOf(id));
        if (!upper.hole) return false;
        const Value hole = *upper.hole;
        const Summary leaf = emptyTree(hole);
        const Summary* lower = hole.isInHeap() ? ownedBy(lastOf(id), hole) : &leaf;
        if (lower == nullptr || countReferences(lastOf(id)) > (lower->parent == lastOf(id) ? 1 : 0)) return false;

        if (lower->hole) {
            upper.before = measures_.concatenate({upper.before, lower->before});
            upper.after = measures_.concatenate({lower->after, upper.after});
        } else {
            upper.before = measures_.concatenate({upper.before, lower->before, std::exchange(upper.after, {})});
            upper.grammar = upper.grammar.mapped(path_.patterns(), [](Pattern& pattern) { pattern.path = none; });
        }
        upper.grammar.plug(lower->grammar);
        upper.hole = lower->hole;
        if (hole.isInHeap()) remove(hole.cell, id);
        return true;
    }

    /// So that heaps with null and with a tree in the same place have one skeleton, and merge.
    void spellOutEmptyTrees() {
        std::vector<Value*> places;
        places.reserve(heap_.roots.size());
        for (auto& [root, value] : heap_.roots) places.push_back(&value);
        for (auto& [id, cell] : heap_.cells)
            if (auto* node = std::get_if<Node>(&cell))
                for (const Link link : path_.vocabulary().forwardLinks(node->type))
                    places.push_back(&node->links.at(link));
        for (Value* place : places)
            if (*place == Value()) *place = rootOf(heap_.add(emptyTree(*place)));
    }

    Path& path_;
    SymbolicHeap& heap_;
    Measures measures_;
    std::set<CellId> pinned_;
};

} // namespace

void dropUnreachable(Path& path, const std::vector<Value>& values) {
    SymbolicHeap& heap = path.heap;
    const std::vector<CellId> reachable = heap.reachableFrom(values);
    std::erase_if(heap.cells, [&](const auto& cell) {
        const bool lost = std::ranges::count(reachable, cell.first) == 0;
        if (lost && !path.vocabulary().snapshot.empty() && !matchesSnapshot(path, cell.second))
            heap.lostChangedObject = true;
        return lost;
    });
}

void collectGarbage(Path& path) {
    dropUnreachable(path, path.heap.rootValues());
    path.heap.renumber();
}

void removeEmptyTrees(SymbolicHeap& heap) {
    std::vector<CellId> empty;
    for (const auto& [id, cell] : heap.cells)
        if (const auto* tree = std::get_if<Summary>(&cell);
            tree != nullptr && tree->grammar.roots == Symbols{nullSymbol})
            empty.push_back(id);
    for (const CellId id : empty) {
        heap.cells.erase(id);
        heap.replace(rootOf(id), {});
    }
}

void fold(Path& path, const std::set<RootId>& pinned) {
    collectGarbage(path);
    Folding(path, pinned).run();
    path.heap.renumber();
}

} // namespace jhorn::heapmodel::shape
