#include "heapmodel/shape/unfolding.hpp"

#include "heapmodel/shape/measures.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

/// Whether any context of the grammar has a node before, or after, its hole.
bool hasNodesBeside(const Path& path, const Grammar& grammar, bool after) {
    return std::ranges::any_of(grammar.patterns(), [&](Symbol symbol) {
        const Pattern& pattern = path.patterns()[symbol];
        if (pattern.path == none) return false;
        std::vector<Link> order = path.vocabulary().traversalOrder(pattern.type);
        if (after) std::ranges::reverse(order);
        return std::any_of(order.begin(), std::ranges::find(order, pattern.path), [&](Link link) {
            return link == none || std::ranges::any_of(grammar.below(symbol, link), isPattern);
        });
    });
}

/// Any tree or context of the grammar, below the node `parent`.
Summary anySummary(Path& path, Grammar grammar, std::optional<Value> hole, Value parent) {
    const bool pointsUp = std::ranges::any_of(grammar.roots, [&](Symbol root) {
        return isPattern(root) && std::ranges::any_of(path.patterns()[root].backLinks,
                                                      [](const auto& link) { return link.second == parentSymbol; });
    });
    Measures measures(path);
    Summary summary{std::move(grammar), hole, pointsUp ? parent : Value()};
    summary.before = !hole || hasNodesBeside(path, summary.grammar, false) ? measures.any() : measures.empty();
    if (hole) summary.after = hasNodesBeside(path, summary.grammar, true) ? measures.any() : measures.empty();
    return summary;
}

/// The case in which the root has this pattern; `reachesHole` if its link on the path leads straight to the hole.
void unfoldAs(Path& path, CellId id, Symbol root, bool reachesHole) {
    const Pattern& pattern = path.patterns()[root];
    const Summary old = std::get<Summary>(path.heap.cells.at(id));
    Measures measures(path);
    Node node{pattern.type, {}, pattern.flags};
    for (const FieldId field : path.vocabulary().fieldsOf(pattern.type))
        if (path.vocabulary().roleOf(field) == FieldRole::Number)
            node.numbers[field] = path.emit().havoc(path.context->program.fields[field].type);

    std::array<std::vector<Measure>, 2> sides;
    std::size_t side = 0;
    Value last = rootOf(id);
    for (const Link link : path.vocabulary().traversalOrder(pattern.type)) {
        if (link == none) {
            sides.at(side).push_back(measures.ofNode(node));
            continue;
        }
        const bool onPath = link == pattern.path;
        Symbols below = old.grammar.below(root, link);
        below.erase(holeSymbol);
        if (onPath && reachesHole) {
            node.links[link] = *old.hole;
        } else if (below.size() == 1 && !isPattern(*below.begin())) {
            node.links[link] = valueOfLeaf(*below.begin());
        } else {
            Summary child = anySummary(path, old.grammar.from(below), onPath ? old.hole : std::nullopt, rootOf(id));
            sides.at(side).push_back(child.before);
            if (onPath) sides[1].push_back(child.after);
            node.links[link] = rootOf(path.heap.add(std::move(child)));
            if (onPath) last = lastOf(node.links[link].cell);
        }
        if (onPath) side = 1;
    }
    for (const auto& [link, target] : pattern.backLinks)
        node.links[link] = target == parentSymbol ? old.parent
                           : isPattern(target)    ? node.links.at(target)
                                                  : valueOfLeaf(target);

    path.heap.cells.at(id) = std::move(node);
    path.heap.replace(lastOf(id), last);
    measures.assumeSplit(old.before, sides[0]);
    if (old.hole) measures.assumeSplit(old.after, sides[1]);
}

/// The contexts of a single node that a grammar's contexts end in, or that are whole contexts of it.
Grammar lastNodes(const Path& path, const Grammar& grammar, const Symbols& among) {
    Grammar single = grammar;
    Symbols roots;
    for (const Symbol symbol : among)
        if (const Link link = path.patterns()[symbol].path; grammar.below(symbol, link).contains(holeSymbol)) {
            roots.insert(symbol);
            single.children[{symbol, link}] = {holeSymbol};
        }
    return single.from(roots);
}

} // namespace

Paths settle(Path path, Value value) {
    const Summary* summary = path.heap.summaryAt(value);
    if (summary == nullptr || std::ranges::all_of(summary->grammar.roots, isPattern)) return only(std::move(path));
    Symbols patterns = summary->grammar.roots;
    std::vector<Symbol> leaves;
    for (const Symbol leaf : {nullSymbol, foreignSymbol})
        if (patterns.erase(leaf) > 0) leaves.push_back(leaf);

    Paths cases = choose(std::move(path), leaves.size() + (patterns.empty() ? 0 : 1));
    for (std::size_t i = 0; i < cases.size(); ++i) {
        Path& next = cases[i];
        Summary& tree = *next.heap.summaryAt(value);
        if (i < leaves.size()) {
            Measures(next).assumeSplit(tree.before, {});
            next.heap.cells.erase(value.cell);
            next.heap.replace(value, valueOfLeaf(leaves[i]));
        } else {
            tree.grammar.roots = patterns;
            Measures(next).assumeNotEmpty(tree);
        }
    }
    return cases;
}

Paths unfold(Path path, Value value) {
    Paths unfolded;
    for (Path& settled : settle(std::move(path), value)) {
        const Summary* summary = settled.heap.cells.contains(value.cell) ? settled.heap.summaryAt(value) : nullptr;
        if (summary == nullptr) {
            unfolded.push_back(std::move(settled));
            continue;
        }
        std::vector<std::pair<Symbol, bool>> cases;
        for (const Symbol root : summary->grammar.roots) {
            const Link link = settled.patterns()[root].path;
            const Symbols next = summary->grammar.below(root, link);
            if (next.contains(holeSymbol)) cases.emplace_back(root, true);
            if (link == none || std::ranges::any_of(next, isPattern)) cases.emplace_back(root, false);
        }
        Paths paths = choose(std::move(settled), cases.size());
        for (std::size_t i = 0; i < paths.size(); ++i) {
            unfoldAs(paths[i], value.cell, cases[i].first, cases[i].second);
            unfolded.push_back(std::move(paths[i]));
        }
    }
    return unfolded;
}

Paths separateLast(Path path, CellId context) {
    const Summary old = *path.heap.summaryAt(rootOf(context));
    const Grammar alone = lastNodes(path, old.grammar, old.grammar.roots);
    Grammar upper = old.grammar;
    Symbols belowRoot;
    for (const auto& [rule, symbols] : old.grammar.children) belowRoot.insert(symbols.begin(), symbols.end());
    std::erase_if(belowRoot, std::not_fn(isPattern));
    const Grammar lower = lastNodes(path, old.grammar, belowRoot);
    for (auto& [rule, symbols] : upper.children) {
        symbols.erase(holeSymbol);
        if (std::ranges::any_of(symbols, [&](Symbol symbol) { return lower.roots.contains(symbol); }))
            symbols.insert(holeSymbol);
    }

    Paths cases = choose(std::move(path), (alone.roots.empty() ? 0 : 1) + (lower.roots.empty() ? 0 : 1));
    if (!alone.roots.empty()) {
        cases.front().heap.summaryAt(rootOf(context))->grammar = alone;
        cases.front().heap.replace(lastOf(context), rootOf(context));
    }
    if (!lower.roots.empty()) {
        Path& longer = cases.back();
        const CellId last = longer.heap.add(Summary());
        longer.heap.replace(lastOf(context), rootOf(last));
        const Summary& renamed = *longer.heap.summaryAt(rootOf(context));
        const Summary bottom = anySummary(longer, lower, renamed.hole, lastOf(context));
        const Summary top = anySummary(longer, upper, rootOf(last), renamed.parent);
        longer.heap.cells.at(last) = bottom;
        longer.heap.cells.at(context) = top;
        Measures(longer).assumeSplit(old.before, {top.before, bottom.before});
        Measures(longer).assumeSplit(old.after, {bottom.after, top.after});
    }
    return cases;
}

} // namespace jhorn::heapmodel::shape
