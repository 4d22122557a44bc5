#include "concrete_state.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

bool isInOrder(std::vector<Bits> keys, Order order) {
    if (!order.rises) std::ranges::reverse(keys);
    return std::ranges::adjacent_find(keys, [&](Bits key, Bits next) {
               return order.comparison == Operator::Less ? key >= next : key > next;
           }) == keys.end();
}

} // namespace

std::map<Link, Bits> ConcreteState::linksOf(Bits object) const {
    std::map<Link, Bits> links;
    for (const FieldId field : vocabulary.fieldsOf(heap.classOf(object))) {
        if (vocabulary.roleOf(field) <= FieldRole::Back) links[field] = heap.loadField(object, field);
        if (const auto ghost = ghosts.find({object, field | ghostBit}); ghost != ghosts.end())
            links[field | ghostBit] = ghost->second;
    }
    return links;
}

Bits ConcreteState::answer(const Query& query, Bits root, Bits value) {
    std::set<Bits> seen;
    std::vector<Bits> keys;
    bool isTree = true;
    const std::function<void(Bits)> visit = [&](Bits node) {
        if (node == 0) return;
        if (!seen.insert(node).second) return void(isTree = false);
        for (const FieldId link : query.links) {
            if (link == query.links.back() && query.key != none) keys.push_back(heap.loadField(node, query.key));
            if (query.kind == Query::Kind::Snapshot) ghosts[{node, link | ghostBit}] = heap.loadField(node, link);
            visit(heap.loadField(node, link));
        }
    };
    visit(root);
    switch (query.kind) {
    case Query::Kind::IsTree: return isTree;
    case Query::Kind::IsSorted: return isTree && isInOrder(keys, {true, Operator::Less});
    case Query::Kind::Size: return std::ssize(seen);
    case Query::Kind::Contains: return std::ranges::count(keys, value) > 0;
    default:
        return std::ranges::all_of(ghosts, [&](const auto& ghost) {
            return heap.loadField(ghost.first.first, ghost.first.second ^ ghostBit) == ghost.second;
        });
    }
}

std::vector<Bits> ConcreteState::measureOf(const std::vector<Bits>& nodes) const {
    const auto keysAt = [&](FieldId field) {
        std::vector<Bits> keys;
        for (const Bits node : nodes)
            if (std::ranges::count(vocabulary.fieldsOf(heap.classOf(node)), field) > 0)
                keys.push_back(heap.loadField(node, field));
        return keys;
    };
    std::vector<Bits> measure{std::ssize(nodes)};
    for (const FieldId field : vocabulary.keys) {
        const std::vector<Bits> keys = keysAt(field);
        measure.push_back(keys.empty() ? Bits{INT32_MAX} + 1 : std::ranges::min(keys));
        measure.push_back(keys.empty() ? Bits{INT32_MIN} - 1 : std::ranges::max(keys));
        for (const Order order : vocabulary.orders) measure.push_back(isInOrder(keys, order));
    }
    for (std::size_t probe = 0; probe < probes.size(); ++probe)
        measure.push_back(std::ranges::count(keysAt(vocabulary.probes[probe].key), probes[probe]));
    return measure;
}

} // namespace jhorn::heapmodel::shape
