// Every answer comes from one traversal over the asked links that meets no cell twice. Cells share no object, so what
// it covers is a tree, and its measure is the concatenation of theirs.
#include "heapmodel/shape/answers.hpp"

#include "heapmodel/shape/measures.hpp"
#include "heapmodel/shape/probes.hpp"
#include "heapmodel/shape/snapshots.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

/// `Shape.size` lists the nodes, which no JVM can do for anywhere near this many: the call would not return.
constexpr Bits largestSize = Bits{1} << 56;

class Traversal {
public:
    Traversal(Path& path, const Query& query) : path_(path), query_(query) {}

    /// Says whether the links certainly span a tree.
    bool visit(Value value) {
        if (value == Value()) return true;
        if (value.kind != Value::Kind::Cell || !seen_.insert(value.cell).second) return false;
        if (const Summary* summary = path_.heap.summaryAt(value)) {
            parts.push_back(summary->before);
            if (!spansExactly(summary->grammar) || !visit(summary->hole.value_or(Value()))) return false;
            if (summary->hole) parts.push_back(summary->after);
            return true;
        }
        const Node& node = *path_.heap.nodeAt(value);
        note(node.type, node.flags);
        for (const auto& [link, target] : node.links)
            if (asks(link) && path_.vocabulary().roleOf(link) == FieldRole::Back && target != Value()) return false;
        return std::ranges::all_of(path_.vocabulary().traversalOrder(node.type), [&](Link link) {
            if (link == none) parts.push_back(Measures(path_).ofNode(node));
            return link == none || !asks(link) || visit(node.links.at(link));
        });
    }

    std::vector<Measure> parts;
    /// Whether the measures take the nodes in the order that the query means.
    bool inAskedOrder = true;
    /// The values of the query's key, if that is a flag.
    std::set<Bits> flagValues;

private:
    [[nodiscard]] bool asks(Link link) const { return std::ranges::count(query_.links, link) > 0; }

    void note(ClassId type, const std::map<FieldId, Bits>& flags) {
        if (const auto flag = flags.find(query_.key); flag != flags.end()) flagValues.insert(flag->second);
        std::vector<Link> order = path_.vocabulary().traversalOrder(type);
        std::erase_if(order, [&](Link link) { return link != none && !asks(link); });
        std::vector<Link> asked = query_.links;
        if (!asked.empty()) asked.insert(asked.end() - 1, none);
        std::erase_if(asked, [&](Link link) { return std::ranges::count(order, link) == 0; });
        inAskedOrder = inAskedOrder && order == asked;
    }

    /// Whether the asked links reach all the summary's nodes, once each, and nothing else but its hole.
    bool spansExactly(const Grammar& grammar) {
        for (const Symbol symbol : grammar.patterns()) {
            const Pattern& pattern = path_.patterns()[symbol];
            note(pattern.type, pattern.flags);
            for (const auto& [link, target] : pattern.backLinks)
                if (asks(link) && target != nullSymbol) return false;
        }
        return !grammar.roots.contains(foreignSymbol) && std::ranges::all_of(grammar.children, [&](const auto& rule) {
            return std::ranges::all_of(rule.second, [&](Symbol child) {
                return child == nullSymbol || asks(rule.first.second) == (child != foreignSymbol);
            });
        });
    }

    Path& path_;
    const Query& query_;
    std::set<CellId> seen_;
};

template <class T>
std::optional<std::size_t> indexOf(const std::vector<T>& elements, const T& element) {
    const auto found = std::ranges::find(elements, element);
    return found == elements.end() ? std::nullopt : std::optional<std::size_t>(found - elements.begin());
}

} // namespace

std::optional<Operand> answer(Path& path, const Query& query, Value root, const Operand& value, bool inEntry) {
    const Vocabulary& vocabulary = path.vocabulary();
    if (query.kind == Query::Kind::Unchanged) {
        const bool unchanged =
            inEntry && !vocabulary.snapshot.empty() && !path.heap.lostChangedObject &&
            std::ranges::all_of(path.heap.cells, [&](const auto& cell) { return matchesSnapshot(path, cell.second); });
        return unchanged ? std::optional(boolean(true)) : std::nullopt;
    }

    Traversal traversal(path, query);
    if (!traversal.visit(root)) return std::nullopt;
    if (query.kind == Query::Kind::IsTree) return boolean(true);
    Measures measures(path);
    const Measure whole = measures.concatenate(traversal.parts);
    if (query.kind == Query::Kind::Size) {
        path.assume(path.emit().binary(Operator::LessEqual, Measures::size(whole), constant(Type::Count, largestSize)));
        return path.emit().convert(Type::Long, Measures::size(whole));
    }
    if (query.kind == Query::Kind::IsSorted) {
        const std::optional<std::size_t> key = indexOf(vocabulary.keys, query.key);
        return key && traversal.inAskedOrder ? std::optional(measures.isSorted(whole, *key)) : std::nullopt;
    }
    if (vocabulary.roleOf(query.key) == FieldRole::Flag && query.value.isConstant() &&
        !traversal.flagValues.contains(query.value.bits))
        return boolean(false);
    if (const auto own = indexOf(vocabulary.probes, {query.key, query.value});
        own && (inEntry || query.value.isConstant()))
        return measures.holds(whole, *own);
    const std::optional<std::size_t> shared = indexOf(vocabulary.probes, {query.key});
    if (!shared) return std::nullopt;
    const Operand isGuessed = askProbe(path, *shared, value);
    const Operand holds = measures.holds(whole, *shared);
    return path.emit().select(Type::Bool, isGuessed, holds, path.emit().havoc(Type::Bool));
}

} // namespace jhorn::heapmodel::shape
