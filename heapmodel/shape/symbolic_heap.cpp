#include "heapmodel/shape/symbolic_heap.hpp"

#include <map>
#include <set>

namespace jhorn::heapmodel::shape {

void forEachValueIn(Cell& cell, const std::function<void(Value&)>& visit) {
    if (auto* node = std::get_if<Node>(&cell)) {
        for (auto& [link, value] : node->links) visit(value);
        return;
    }
    auto& summary = std::get<Summary>(cell);
    if (summary.hole) visit(*summary.hole);
    visit(summary.parent);
}

CellId SymbolicHeap::add(Cell cell) {
    const CellId id = cells.empty() ? 0 : cells.rbegin()->first + 1;
    cells.emplace(id, std::move(cell));
    return id;
}

Node* SymbolicHeap::nodeAt(Value value) {
    return value.kind == Value::Kind::Cell ? std::get_if<Node>(&cells.at(value.cell)) : nullptr;
}

Summary* SymbolicHeap::summaryAt(Value value) {
    return value.kind == Value::Kind::Cell ? std::get_if<Summary>(&cells.at(value.cell)) : nullptr;
}

void SymbolicHeap::forEachValue(const std::function<void(Value&)>& visit) {
    for (auto& [id, value] : roots) visit(value);
    for (auto& [id, cell] : cells) forEachValueIn(cell, visit);
}

void SymbolicHeap::replace(Value old, Value value) {
    forEachValue([&](Value& held) {
        if (held == old) held = value;
    });
}

std::vector<Value> SymbolicHeap::rootValues() const {
    std::vector<Value> values;
    values.reserve(roots.size());
    for (const auto& [id, value] : roots) values.push_back(value);
    return values;
}

std::vector<CellId> SymbolicHeap::reachableFrom(const std::vector<Value>& values) const {
    std::vector<CellId> order;
    std::set<CellId> seen;
    const auto reach = [&](const Value& value) {
        if (value.isInHeap() && seen.insert(value.cell).second) order.push_back(value.cell);
    };
    for (const Value& value : values) reach(value);
    for (std::size_t next = 0; next < order.size(); ++next)
        forEachValueIn(const_cast<Cell&>(cells.at(order[next])), reach);
    return order;
}

void SymbolicHeap::renumber() {
    std::map<CellId, CellId> numbers;
    std::map<CellId, Cell> kept;
    for (const CellId id : reachableFrom(rootValues())) {
        const auto number = static_cast<CellId>(kept.size());
        numbers[id] = number;
        kept.emplace(number, std::move(cells.at(id)));
    }
    cells = std::move(kept);
    forEachValue([&](Value& value) {
        if (value.isInHeap()) value.cell = numbers.at(value.cell);
    });
}

Skeleton SymbolicHeap::skeleton() const {
    Skeleton key{lostChangedObject ? 1 : 0, static_cast<std::int64_t>(roots.size())};
    const auto append = [&](const Value& value) { key.insert(key.end(), {static_cast<int>(value.kind), value.cell}); };
    for (const Value& value : rootValues()) append(value);
    for (const auto& [id, cell] : cells) {
        if (const auto* node = std::get_if<Node>(&cell)) {
            key.insert(key.end(), {node->type, static_cast<std::int64_t>(node->links.size())});
            for (const auto& [link, value] : node->links) append(value);
            for (const auto& [field, value] : node->flags) key.push_back(value);
        } else {
            const auto& summary = std::get<Summary>(cell);
            key.push_back(summary.hole ? -2 : -1);
            if (summary.hole) append(*summary.hole);
            append(summary.parent);
        }
    }
    return key;
}

void SymbolicHeap::forEachNumber(const std::function<void(ir::Operand&, ir::FieldId)>& visit) {
    for (auto& [id, cell] : cells) {
        if (auto* node = std::get_if<Node>(&cell)) {
            for (auto& [field, number] : node->numbers) visit(number, field);
            continue;
        }
        for (Measure* measure : {&std::get<Summary>(cell).before, &std::get<Summary>(cell).after})
            for (ir::Operand& number : *measure) visit(number, ir::none);
    }
}

bool SymbolicHeap::unite(const SymbolicHeap& other) {
    bool grew = false;
    for (auto& [id, cell] : cells)
        if (auto* summary = std::get_if<Summary>(&cell))
            grew = summary->grammar.unite(std::get<Summary>(other.cells.at(id)).grammar) || grew;
    return grew;
}

} // namespace jhorn::heapmodel::shape
