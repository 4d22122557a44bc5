// One pass in the order of execution, carrying the set of variables that may be unassigned. Loops need no second
// round, since going round again only assigns more. Code that cannot be reached has the empty set, and paths meet by
// union. Only variables declared without a value are tracked, so the sets are small.

#include "frontend/semantics/attribution/definite_assignment.hpp"

#include "frontend/semantics/attribution/tree_builder.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace jhorn::frontend::semantics {
namespace {

class VariableSet {
public:
    [[nodiscard]] bool has(std::size_t index) const {
        return index / bits < words_.size() && (words_[index / bits] & mask(index)) != 0;
    }

    void set(std::size_t index, bool isIn) {
        if (index / bits >= words_.size()) words_.resize(index / bits + 1);
        words_[index / bits] = isIn ? words_[index / bits] | mask(index) : words_[index / bits] & ~mask(index);
    }
    void unite(const VariableSet& other) {
        words_.resize(std::max(words_.size(), other.words_.size()));
        for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] |= other.words_[i];
    }
    void intersect(const VariableSet& other) {
        words_.resize(std::min(words_.size(), other.words_.size()));
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    }

private:
    static constexpr std::size_t bits = 64;
    static std::uint64_t mask(std::size_t index) { return std::uint64_t{1} << (index % bits); }

    std::vector<std::uint64_t> words_;
};

class Checker {
public:
    Tree run(Code code) {
        walk(code);
        return found_;
    }

private:
    using Jumps = std::unordered_map<typed::Label, VariableSet>;

    void walk(Code code) {
        if (!code) return;
        std::visit([&](const auto& node) { step(node); }, code->node);
        if (!code->completes) unassigned_ = {};
    }
    void walk(Tree tree) {
        if (!tree) return;
        if (const auto* access = std::get_if<typed::LocalAccess>(&tree->node)) {
            const auto index = indices_.find(access->local);
            if (!found_ && index != indices_.end() && unassigned_.has(index->second)) found_ = tree;
        }
        std::visit([&](const auto& node) { step(node); }, tree->node);
    }
    void walk(const typed::Expressions& trees) {
        for (const Tree tree : trees) walk(tree);
    }

    /// Leaves the set for the case that it holds, and returns the set for the case that it does not.
    VariableSet test(Tree tree) {
        if (isConstant(tree, true)) return {};
        if (isConstant(tree, false)) return std::exchange(unassigned_, {});
        if (const auto* unary = std::get_if<typed::Unary>(&tree->node)) return swapped(test(unary->operand));
        if (const auto* sequence = std::get_if<typed::Sequence>(&tree->node)) {
            walk(sequence->first);
            // The results of a switch expression are not followed, so give both outcomes the benefit of the doubt.
            if (std::holds_alternative<typed::LocalAccess>(sequence->value->node)) unassigned_ = {};
            return test(sequence->value);
        }
        if (const auto* choice = std::get_if<typed::Conditional>(&tree->node)) {
            VariableSet otherwise = test(choice->condition);
            VariableSet whenFalse = test(choice->whenTrue);
            const VariableSet whenTrue = swapped(std::move(otherwise));
            whenFalse.unite(test(choice->whenFalse));
            unassigned_.unite(whenTrue);
            return whenFalse;
        }
        const auto* binary = std::get_if<typed::Binary>(&tree->node);
        if (binary && isShortCircuit(binary->op)) return shortCircuit(*binary);
        walk(tree);
        return unassigned_;
    }
    VariableSet shortCircuit(const typed::Binary& binary) {
        VariableSet decided = test(binary.left);
        const bool isAnd = binary.op == ast::BinaryOperator::ConditionalAnd;
        if (!isAnd) decided = swapped(std::move(decided));
        VariableSet whenFalse = test(binary.right);
        (isAnd ? whenFalse : unassigned_).unite(decided);
        return whenFalse;
    }
    VariableSet swapped(VariableSet other) { return std::exchange(unassigned_, std::move(other)); }

    void mark(const Local* local, bool isUnassigned) {
        if (local->name.empty() || (!isUnassigned && !indices_.contains(local))) return;
        unassigned_.set(indices_.try_emplace(local, indices_.size()).first->second, isUnassigned);
    }
    template <typename Branch>
    void either(Tree condition, Branch whenTrue, Branch whenFalse) {
        VariableSet otherwise = test(condition);
        walk(whenTrue);
        const VariableSet after = swapped(std::move(otherwise));
        walk(whenFalse);
        unassigned_.unite(after);
    }

    /// Any expression that only evaluates its operands in order.
    void step(const auto& node) {
        if constexpr (requires { node.presets; }) {
            for (const typed::Preset& preset : node.presets) walk(preset.value);
        }
        if constexpr (requires { node.object; }) walk(node.object);
        if constexpr (requires { node.array; }) walk(node.array);
        if constexpr (requires { node.index; }) walk(node.index);
        if constexpr (requires { node.operand; }) walk(node.operand);
        if constexpr (requires { node.operands; }) walk(node.operands);
        if constexpr (requires { node.parts; }) walk(node.parts);
        if constexpr (requires { node.receiver; }) walk(node.receiver);
        if constexpr (requires { node.arguments; }) walk(node.arguments);
        if constexpr (requires { node.lengths; }) walk(node.lengths);
        if constexpr (requires { node.elements; }) walk(node.elements);
    }
    void step(const typed::Assign& node) {
        const auto* access = std::get_if<typed::LocalAccess>(&node.target->node);
        if (!access) walk(node.target);
        walk(node.value);
        if (access) mark(access->local, false);
    }
    void step(const typed::Update& node) {
        walk(node.target);
        walk(node.value);
    }
    void step(const typed::Binary& node) {
        if (isShortCircuit(node.op)) {
            unassigned_.unite(shortCircuit(node));
        } else {
            walk(node.left);
            walk(node.right);
        }
    }
    void step(const typed::Conditional& node) { either(node.condition, node.whenTrue, node.whenFalse); }
    void step(const typed::Sequence& node) {
        walk(node.first);
        walk(node.value);
    }

    void step(const typed::Block& node) {
        for (const Code code : node.statements) walk(code);
    }
    void step(const typed::Declare& node) {
        mark(node.local, true);
        walk(node.value);
        if (!node.value) return;
        mark(node.local, false);
        if (!inCases_.contains(node.local) && indices_.contains(node.local) &&
            indices_[node.local] + 1 == indices_.size()) {
            indices_.erase(node.local);
        }
    }
    void step(const typed::Evaluate& node) { walk(node.expression); }
    void step(const typed::If& node) { either(node.condition, node.whenTrue, node.whenFalse); }
    void step(const typed::Loop& node) {
        if (!node.testsFirst) walk(node.body);
        VariableSet after = test(node.condition);
        if (node.testsFirst) walk(node.body);
        walk(node.update);
        unassigned_ = std::move(after);
    }
    void step(const typed::Labeled& node) {
        walk(node.body);
        unassigned_.unite(jumps_[node.label]);
        jumps_.erase(node.label);
    }
    void step(const typed::Break& node) { jumps_[node.label].unite(unassigned_); }
    void step(const typed::Switch& node) {
        VariableSet entry = swapped({});
        bool hasDefault = false;
        for (const typed::Case& label : node.cases) {
            const VariableSet fallsIn = swapped(entry);
            if (label.test) test(label.test);
            hasDefault |= !label.test;
            unassigned_.unite(fallsIn);
            // A later case sees these variables, but skips their initialisers.
            const std::vector<const Local*> declared = declaredIn(label.body);
            inCases_.insert(declared.begin(), declared.end());
            walk(label.body);
            for (const Local* local : declared) entry.set(indices_.at(local), true);
        }
        if (!hasDefault) unassigned_.unite(entry);
    }
    void step(const typed::Return& node) { walk(node.value); }
    void step(const typed::Throw& node) { walk(node.exception); }
    void step(const typed::Assert& node) {
        VariableSet before = unassigned_;
        unassigned_ = test(node.condition);
        walk(node.error);
        unassigned_ = std::move(before);
    }
    void step(const typed::Try& node) {
        const VariableSet before = unassigned_;
        const Jumps earlier = std::exchange(jumps_, {});
        walk(node.body);
        for (const typed::Catch& clause : node.catches) {
            const VariableSet after = swapped(before);
            walk(clause.body);
            unassigned_.unite(after);
        }
        Jumps through = std::exchange(jumps_, earlier);
        const VariableSet after = node.finally ? swapped(before) : unassigned_;
        walk(node.finally);
        for (auto& [label, set] : through) {
            if (node.finally) set.intersect(unassigned_);
            jumps_[label].unite(set);
        }
        unassigned_.intersect(after);
    }

    VariableSet unassigned_;
    Jumps jumps_;
    std::unordered_map<const Local*, std::size_t> indices_;
    std::unordered_set<const Local*> inCases_;
    Tree found_ = nullptr;
};

} // namespace

const typed::Expression* findUnassignedUse(const typed::Body& body) {
    return Checker().run(body.statement);
}

} // namespace jhorn::frontend::semantics
