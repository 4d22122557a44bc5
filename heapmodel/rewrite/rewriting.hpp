#pragma once

#include "heapmodel/rewrite/heap_facts.hpp"
#include "heapmodel/rewrite/rules.hpp"
#include "ir/passes/editing.hpp"

namespace jhorn::heapmodel {

/// What a pull or push touches. An array with no index stands for all its elements.
struct Location {
    ir::LayoutId layout;
    ir::Operand object;
    std::optional<ir::Operand> index;

    [[nodiscard]] std::vector<ir::Operand> keys() const;
    /// Whether it certainly includes all of `other`. That takes the same value, never just the same site.
    [[nodiscard]] bool covers(const Location& other) const;
    auto operator<=>(const Location&) const = default;
};

using Firing = std::function<void(Rule, const ir::Function&, const ir::Statement&)>;

/// One function while a family of rules works on it. Its branch edges are split, and its blocks and edges stay as
/// they are meanwhile.
class Rewriting {
public:
    Rewriting(ir::Program& program, ir::FunctionId id, HeapFacts& facts, const Firing& firing);

    const ir::Program& program;
    ir::Function& function;
    const ir::ControlFlow flow;
    /// The results of removed pulls.
    ir::Substitution forwarded;
    /// Whether an element may be carried round a loop in a variable. The tracked model knows more of it in its array.
    bool carriesElements = true;

    void fire(Rule rule, const ir::Statement& statement) const { firing_(rule, function, statement); }

    /// The operand or what it has been forwarded to, as long as the facts know that variable.
    [[nodiscard]] ir::Operand key(const ir::Operand& operand) const;
    /// The location of a statement that is a pull or push.
    [[nodiscard]] Location locate(const ir::Statement& statement) const;
    [[nodiscard]] bool isArray(const Location& location) const;

    /// A new variable for what one column of a location holds.
    ir::VariableId addVariable(const Location& location, std::size_t column);

    /// Both must be in scope at one point.
    [[nodiscard]] bool mayAlias(const Location& a, const Location& b) const;
    [[nodiscard]] bool mayRead(const ir::Call& call, const Location& location) const;
    [[nodiscard]] bool mayRead(ir::BlockId block, const Location& location) const;
    /// Whether it may write anything that was there before it.
    [[nodiscard]] bool mayWrite(const ir::Call& call) const { return !facts_.effectsOf(call.callee).writes.empty(); }
    [[nodiscard]] bool mayWrite(const ir::Call& call, const Location& location) const;

    /// Whether the run goes straight from this block to its end, with no further pull.
    [[nodiscard]] bool endsRunUnread(ir::BlockId block) const;

    [[nodiscard]] bool isAllocation(const ir::Operand& object) const;
    /// Where its object, and its index if any, have all been defined.
    [[nodiscard]] bool isDefinedBefore(const Location& location, ir::BlockId block) const;
    [[nodiscard]] ir::BlockId definingBlock(ir::VariableId variable) const { return variables_[variable].block; }
    /// Whether the location is that of an object of the right class, and not null, when the block starts.
    [[nodiscard]] bool existsAt(const Location& location, ir::BlockId block) const;

private:
    struct VariableFacts {
        ir::BlockId block = ir::none;
        std::uint32_t ordinal = 0; ///< Of two variables in scope, the one defined later has the greater.
        bool isAllocation = false;
        /// An Int is `base + offset`.
        ir::VariableId base = ir::none;
        ir::Bits offset = 0;
        /// For a reference: the blocks that a test for null leads to if it is not.
        std::vector<ir::BlockId> nonNullFrom;
    };

    void learn(const ir::Binary& binary, const ir::Block& block);
    [[nodiscard]] const ir::Sites& sitesOf(const Location& location) const {
        return facts_.sitesOf(id_, location.object);
    }
    [[nodiscard]] bool differ(const ir::Operand& a, const ir::Operand& b) const;

    ir::FunctionId id_;
    HeapFacts& facts_;
    const Firing& firing_;
    std::vector<VariableFacts> variables_;
};

bool endsRun(const ir::Terminator& terminator);

inline bool isPull(const ir::Statement& statement) {
    return std::holds_alternative<ir::Pull>(statement.operation);
}

inline bool isPush(const ir::Statement& statement) {
    return std::holds_alternative<ir::Push>(statement.operation);
}

/// `none` unless it is a pull or push.
inline ir::LayoutId layoutOf(const ir::Statement& statement) {
    if (const auto* pull = std::get_if<ir::Pull>(&statement.operation)) return pull->layout;
    const auto* push = std::get_if<ir::Push>(&statement.operation);
    return push != nullptr ? push->layout : ir::none;
}

} // namespace jhorn::heapmodel
