// The numbers of a sequence of nodes: how many there are; for each key its least and greatest value and whether it
// is in each order; and for each probe how many nodes hold it. Those of a concatenation follow from its parts'.
//
// With no keys, the least is above and the greatest below every int. So `low < least && greatest < high` says the same
// of empty and other sequences, and most invariants are conjunctions of comparisons.
#pragma once

#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

/// Writes code for measures at the end of a path.
class Measures {
public:
    explicit Measures(Path& path) : path_(path), vocabulary_(path.vocabulary()) {}

    [[nodiscard]] Measure empty() const;
    Measure ofNode(const Node& node);
    /// Of any sequence at all.
    Measure any();
    Measure concatenate(const std::vector<Measure>& parts);
    /// Assumes what follows if `whole` is the measure of the concatenation.
    void assumeSplit(const Measure& whole, const std::vector<Measure>& parts);
    /// Takes a tree whose roots are all patterns.
    void assumeNotEmpty(const Summary& tree);

    static const ir::Operand& size(const Measure& measure) { return measure.front(); }
    [[nodiscard]] const ir::Operand& isSorted(const Measure& measure, std::size_t key, std::size_t order = 0) const {
        return measure[startOf(key) + 2 + order];
    }
    /// Whether some node holds the probe.
    ir::Operand holds(const Measure& measure, std::size_t probe);
    /// A name for each number of a measure.
    static std::vector<std::string_view> names(const Vocabulary& vocabulary);

private:
    [[nodiscard]] std::size_t startOf(std::size_t key) const { return 1 + (key * (2 + vocabulary_.orders.size())); }
    [[nodiscard]] const ir::Operand& least(const Measure& measure, std::size_t key) const {
        return measure[startOf(key)];
    }
    [[nodiscard]] const ir::Operand& greatest(const Measure& measure, std::size_t key) const {
        return measure[startOf(key) + 1];
    }
    [[nodiscard]] const ir::Operand& holders(const Measure& measure, std::size_t probe) const {
        return measure[startOf(vocabulary_.keys.size()) + probe];
    }

    /// Its value, as a Count.
    ir::Operand probe(std::size_t index);
    /// Whether all keys of the first come before all of the second in that order.
    ir::Operand precedes(const Measure& first, const Measure& second, std::size_t key, std::size_t order);
    /// What any sequence satisfies, for one probe.
    ir::Operand isConsistent(const Measure& measure, std::size_t index);
    ir::Operand boundsSplit(const Measure& whole, const std::vector<Measure>& parts, std::size_t key);
    ir::Operand orderSplit(const Measure& whole, const std::vector<Measure>& parts, std::size_t key, std::size_t order);
    Measure concatenate(const Measure& first, const Measure& second);
    ir::Operand compute(ir::Operator op, const ir::Operand& left, const ir::Operand& right);
    ir::Operand all(const std::vector<ir::Operand>& facts);
    ir::Operand implies(const ir::Operand& premise, const ir::Operand& conclusion);

    Path& path_;
    const Vocabulary& vocabulary_;
};

} // namespace jhorn::heapmodel::shape
