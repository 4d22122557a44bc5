#include "heapmodel/shape/snapshots.hpp"

#include <algorithm>
#include <map>

namespace jhorn::heapmodel::shape {

void takeSnapshot(Path& path, Value root) {
    const Vocabulary& vocabulary = path.vocabulary();
    const auto record = [&](Pattern& pattern) {
        for (const Link link : vocabulary.snapshot) {
            if (std::ranges::count(vocabulary.forwardLinks(pattern.type), link) > 0)
                pattern.backLinks[link | ghostBit] = link;
            else if (pattern.backLinks.contains(link))
                pattern.backLinks[link | ghostBit] = pattern.backLinks[link];
        }
    };
    for (const CellId id : path.heap.reachableFrom({root})) {
        if (Summary* summary = path.heap.summaryAt(rootOf(id))) {
            summary->grammar = summary->grammar.mapped(path.patterns(), record);
            continue;
        }
        std::map<Link, Value>& links = path.heap.nodeAt(rootOf(id))->links;
        for (const Link link : vocabulary.snapshot)
            if (links.contains(link)) links[link | ghostBit] = links[link];
    }
}

bool matchesSnapshot(const Path& path, const Cell& cell) {
    if (const auto* node = std::get_if<Node>(&cell))
        return std::ranges::all_of(node->links, [&](const auto& ghost) {
            return ghost.first < ghostBit ||
                   (ghost.second != foreign && ghost.second == node->links.at(ghost.first ^ ghostBit));
        });
    const Grammar& grammar = std::get<Summary>(cell).grammar;
    return std::ranges::all_of(grammar.patterns(), [&](Symbol symbol) {
        const auto& backLinks = path.patterns()[symbol].backLinks;
        return std::ranges::all_of(backLinks, [&](const auto& ghost) {
            const auto [link, old] = std::pair(ghost.first ^ ghostBit, ghost.second);
            if (ghost.first < ghostBit) return true;
            if (backLinks.contains(link)) return old != foreignSymbol && old == backLinks.at(link);
            return old == link || (old == nullSymbol && grammar.below(symbol, link) == Symbols{nullSymbol});
        });
    });
}

} // namespace jhorn::heapmodel::shape
