#include "description.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace jhorn::heapmodel::shape {
namespace {

using namespace ir;

/// An object and one of its links.
using Edge = std::pair<Bits, Link>;

/// How far the search has got in sharing out the objects.
struct Sharing {
    /// The object for the root, or the last node, of a cell.
    std::map<Value, Bits> meanings;
    std::set<CellId> done;
    std::set<Bits> taken;
    Numbers numbers;
};

/// The objects of one summary.
struct Region {
    Edge hole{0, none};
    /// For the nodes on the way to the hole: the link that leads on.
    std::map<Bits, Link> path;
    /// The nodes before and after the hole.
    std::array<std::vector<Bits>, 2> sides;
};

class Search {
public:
    Search(const SymbolicHeap& heap, const Patterns& patterns, const ConcreteState& state,
           const std::function<bool(const Numbers&)>& accept)
        : heap_(heap), patterns_(patterns), state_(state), accept_(accept) {}

    bool means(Value value, Bits reference, Sharing& sharing) const {
        if (!value.isInHeap()) return value == foreign ? !state_.isFollowed(reference) : reference == 0;
        return sharing.meanings.try_emplace(value, reference).first->second == reference;
    }

    [[nodiscard]] bool complete(Sharing sharing) const {
        const auto next = std::ranges::find_if(
            sharing.meanings, [&](const auto& meaning) { return !sharing.done.contains(meaning.first.cell); });
        if (next == sharing.meanings.end()) return accept_(sharing.numbers);
        const CellId id = next->first.cell;
        if (next->first != rootOf(id))
            return std::ranges::any_of(state_.objects, [&](Bits root) {
                Sharing guess = sharing;
                return means(rootOf(id), root, guess) && complete(std::move(guess));
            });
        sharing.done.insert(id);
        const Bits root = next->second;
        if (const auto* node = std::get_if<Node>(&heap_.cells.at(id)))
            return fits(*node, root, sharing) && complete(std::move(sharing));
        const auto& summary = std::get<Summary>(heap_.cells.at(id));
        if (!summary.hole) return completeAfter(id, root, {}, sharing);
        return std::ranges::any_of(state_.objects, [&](Bits last) {
            return std::ranges::any_of(state_.vocabulary.forwardLinks(state_.heap.classOf(last)),
                                       [&](Link link) { return completeAfter(id, root, {{last, link}}, sharing); });
        });
    }

private:
    [[nodiscard]] bool isLike(Bits object, ClassId type, const std::map<FieldId, Bits>& flags) const {
        return state_.isFollowed(object) && state_.heap.classOf(object) == type &&
               std::ranges::all_of(
                   flags, [&](const auto& flag) { return state_.heap.loadField(object, flag.first) == flag.second; });
    }

    bool fits(const Node& node, Bits object, Sharing& sharing) const {
        if (!isLike(object, node.type, node.flags) || !sharing.taken.insert(object).second) return false;
        for (const auto& [field, number] : node.numbers)
            sharing.numbers[number.variable] = state_.heap.loadField(object, field);
        const std::map<Link, Bits> links = state_.linksOf(object);
        return links.size() == node.links.size() && std::ranges::all_of(node.links, [&](const auto& link) {
                   return links.contains(link.first) && means(link.second, links.at(link.first), sharing);
               });
    }

    /// False if the forward links span no tree of objects that are still free.
    bool collect(Bits object, Region& region, Sharing& sharing) const {
        if (!state_.isFollowed(object)) return true;
        if (!sharing.taken.insert(object).second) return false;
        for (const Link link : state_.vocabulary.traversalOrder(state_.heap.classOf(object))) {
            const bool wasPastHole = !region.path.empty();
            if (link == none) {
                region.sides.at(wasPastHole ? 1 : 0).push_back(object);
                continue;
            }
            const bool isHole = Edge(object, link) == region.hole;
            if (!isHole && !collect(state_.heap.loadField(object, link), region, sharing)) return false;
            if (isHole || (!wasPastHole && !region.path.empty())) region.path[object] = link;
        }
        return true;
    }

    [[nodiscard]] bool hasBackLinks(const Pattern& pattern, Bits object, std::optional<Bits> parent) const {
        const std::map<Link, Bits> links = state_.linksOf(object);
        return links.size() == pattern.backLinks.size() + state_.vocabulary.forwardLinks(pattern.type).size() &&
               std::ranges::all_of(pattern.backLinks, [&](const auto& back) {
                   const auto [link, target] = back;
                   if (!links.contains(link)) return false;
                   if (target == parentSymbol) return links.at(link) == parent;
                   if (target == foreignSymbol) return !state_.isFollowed(links.at(link));
                   return links.at(link) == (target == nullSymbol ? 0 : links.at(target));
               });
    }

    [[nodiscard]] bool derives(const Grammar& grammar, const Symbols& symbols, Bits object, std::optional<Bits> parent,
                               const Region& region) const {
        if (!state_.isFollowed(object))
            return symbols.contains(foreignSymbol) || (object == 0 && symbols.contains(nullSymbol));
        return std::ranges::any_of(symbols, [&](Symbol symbol) {
            if (!isPattern(symbol)) return false;
            const Pattern& pattern = patterns_[symbol];
            return isLike(object, pattern.type, pattern.flags) && hasBackLinks(pattern, object, parent) &&
                   pattern.path == (region.path.contains(object) ? region.path.at(object) : none) &&
                   std::ranges::all_of(state_.vocabulary.forwardLinks(pattern.type), [&](Link link) {
                       const Symbols below = grammar.below(symbol, link);
                       return Edge(object, link) == region.hole
                                  ? below.contains(holeSymbol)
                                  : derives(grammar, below, state_.heap.loadField(object, link), object, region);
                   });
        });
    }

    void record(const Measure& measure, const std::vector<Bits>& nodes, Numbers& numbers) const {
        const std::vector<Bits> values = state_.measureOf(nodes);
        for (std::size_t i = 0; i < measure.size(); ++i) numbers[measure[i].variable] = values[i];
    }

    [[nodiscard]] bool completeAfter(CellId id, Bits root, Region region, Sharing sharing) const {
        const auto& summary = std::get<Summary>(heap_.cells.at(id));
        if (!collect(root, region, sharing)) return false;
        const auto [last, link] = region.hole;
        if (summary.hole && (region.path.empty() || !means(lastOf(id), last, sharing) ||
                             !means(*summary.hole, state_.heap.loadField(last, link), sharing)))
            return false;
        record(summary.before, region.sides[0], sharing.numbers);
        record(summary.after, region.sides[1], sharing.numbers);

        const auto hasParent = [&](std::optional<Bits> parent) {
            Sharing guess = sharing;
            return derives(summary.grammar, summary.grammar.roots, root, parent, region) &&
                   (!parent || means(summary.parent, *parent, guess)) && complete(std::move(guess));
        };
        return hasParent(std::nullopt) ||
               (state_.isFollowed(root) &&
                std::ranges::any_of(state_.linksOf(root), [&](const auto& up) { return hasParent(up.second); }));
    }

    const SymbolicHeap& heap_;
    const Patterns& patterns_;
    const ConcreteState& state_;
    const std::function<bool(const Numbers&)>& accept_;
};

} // namespace

bool describes(const SymbolicHeap& heap, const Patterns& patterns, const ConcreteState& state,
               const std::map<RootId, Bits>& roots, const std::function<bool(const Numbers&)>& accept) {
    const Search search(heap, patterns, state, accept);
    Sharing sharing;
    for (const auto& [root, value] : heap.roots)
        if (root < firstKept && !search.means(value, roots.at(root), sharing)) return false;
    return search.complete(std::move(sharing));
}

} // namespace jhorn::heapmodel::shape
