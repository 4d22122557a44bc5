// A symbolic heap: explicit nodes and summaries, joined by separating conjunction, so no two share an object.
// Its numbers are operands of the program that the analysis writes; what holds of them is left to the Horn solver.
#pragma once

#include "heapmodel/shape/grammar.hpp"

#include <variant>

namespace jhorn::heapmodel::shape {

using CellId = std::uint32_t;

struct Value {
    enum class Kind : std::uint8_t {
        Null,
        Foreign, ///< Null or an object that is not followed.
        Cell,    ///< A node, or the root of a summary; whatever that root is, so possibly null.
        Last,    ///< The node just above a summary's hole. Only back links hold it.
    };
    Kind kind = Kind::Null;
    CellId cell = 0;

    [[nodiscard]] bool isInHeap() const { return kind >= Kind::Cell; }
    auto operator<=>(const Value&) const = default;
};

inline constexpr Value foreign{Value::Kind::Foreign};

constexpr Value rootOf(CellId cell) {
    return {Value::Kind::Cell, cell};
}

constexpr Value lastOf(CellId cell) {
    return {Value::Kind::Last, cell};
}

/// Takes a value that is not in the heap.
constexpr Symbol leafOf(Value value) {
    return value == foreign ? foreignSymbol : nullSymbol;
}

constexpr Value valueOfLeaf(Symbol leaf) {
    return leaf == nullSymbol ? Value() : foreign;
}

struct Node {
    ir::ClassId type;
    std::map<Link, Value> links;
    std::map<ir::FieldId, ir::Bits> flags;
    std::map<ir::FieldId, ir::Operand> numbers;
};

/// What is recorded of a sequence of nodes; see measures.hpp.
using Measure = std::vector<ir::Operand>;

/// A tree, possibly empty; or, with a hole, a context of at least one node. A list is a tree with one link.
struct Summary {
    Grammar grammar;
    std::optional<Value> hole;
    /// Where the root's back links to its parent point; null if it has none.
    Value parent;
    /// Of the nodes that a traversal meets before and after the hole. A tree has only the first.
    Measure before;
    Measure after;
};

using Cell = std::variant<Node, Summary>;

/// A variable by its number, or from `firstKept` on a pointer that a caller has into this part of the heap.
using RootId = std::uint32_t;
inline constexpr RootId firstKept = 1U << 30;

/// Equal for two heaps exactly if they differ only in their grammars and numbers.
using Skeleton = std::vector<std::int64_t>;

struct SymbolicHeap {
    std::map<RootId, Value> roots;
    std::map<CellId, Cell> cells;
    /// An object became unreachable while it may have differed from the snapshot.
    bool lostChangedObject = false;

    CellId add(Cell cell);
    [[nodiscard]] Node* nodeAt(Value value);
    [[nodiscard]] Summary* summaryAt(Value value);

    void forEachValue(const std::function<void(Value&)>& visit);
    void replace(Value old, Value value);
    /// In the order of a search from the values.
    [[nodiscard]] std::vector<CellId> reachableFrom(const std::vector<Value>& values) const;
    [[nodiscard]] std::vector<Value> rootValues() const;

    /// Drops the cells that no root reaches, and numbers the rest in an order that depends only on the skeleton.
    void renumber();
    [[nodiscard]] Skeleton skeleton() const;
    /// Visits the numbers in an order that depends only on the skeleton, each with its field, or `none` in a summary.
    void forEachNumber(const std::function<void(ir::Operand&, ir::FieldId)>& visit);
    /// Adds the grammars of a heap with the same skeleton. Says whether any grew.
    bool unite(const SymbolicHeap& other);
};

void forEachValueIn(Cell& cell, const std::function<void(Value&)>& visit);

} // namespace jhorn::heapmodel::shape
