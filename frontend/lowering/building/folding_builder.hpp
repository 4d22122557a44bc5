#pragma once

#include "frontend/lowering/building/ssa_builder.hpp"

#include <map>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::lowering {

/// Emits operations, except those whose result is already known: from constant operands, or from a branch or an
/// allocation that dominates them. This is what spares most of the JVM's checks.
class FoldingBuilder : public SsaBuilder {
public:
    using SsaBuilder::SsaBuilder;

    /// Appends `Operation{result, fields...}` and gives its result.
    template <class Operation, class... Fields>
    ir::Operand emit(ir::Type type, Fields&&... fields) {
        const ir::Operand result = addVariable(type);
        append(Operation{result.variable, std::forward<Fields>(fields)...});
        return result;
    }

    ir::Operand binary(ir::Operator op, ir::Operand left, ir::Operand right);
    ir::Operand isNull(ir::Operand reference) { return binary(ir::Operator::Equal, reference, ir::null); }
    /// Of two conditions that have both been evaluated.
    ir::Operand either(ir::Operand one, ir::Operand other);
    /// A byte, char or short keeps its type where it becomes an int.
    ir::Operand convert(ir::Operand value, ir::Type type);
    ir::Operand select(ir::Type type, ir::Operand condition, ir::Operand whenTrue, ir::Operand whenFalse);
    ir::Operand allocate(ir::ClassId type, std::optional<ir::Operand> length = {});
    ir::Operand length(ir::Operand object);
    ir::Operand instanceOf(ir::Operand object, ir::ClassId type, bool exact = false);
    /// A reference that it gives is not null.
    ir::Operand intrinsic(ir::IntrinsicOp op, std::optional<ir::Type> result, std::vector<ir::Operand> arguments);

    /// The class of an object that this function allocated, else `none`.
    [[nodiscard]] ir::ClassId allocatedClass(ir::Operand object) const;
    [[nodiscard]] bool knownNotNull(ir::Operand reference) const;
    /// From here on.
    ir::Operand assumeNotNull(ir::Operand reference);

    void branch(ir::Operand condition, Label& whenTrue, Label& whenFalse);
    /// Goes on at the label, falling through if the code before is reachable, and learns from the branch that leads
    /// there.
    void bind(Label& label);

    /// Runs the code that `body` emits only if the condition is as given.
    template <class Body>
    void onlyIf(ir::Operand condition, bool value, const Body& body) {
        Label taken;
        Label after;
        branch(condition, value ? taken : after, value ? after : taken);
        bind(taken);
        if (reachable()) body();
        bind(after);
    }

    /// Runs the code that `body` emits for each index from zero below `count`.
    template <class Body>
    void repeat(ir::Operand count, const Body& body) {
        if (!reachable()) return;
        const Slot counter = addSlot(ir::Type::Int, {}, true);
        write(counter, ir::constant(ir::Type::Int, 0));
        Label again;
        Label done;
        openLoop();
        const ir::Operand index = read(counter);
        branch(binary(ir::Operator::Less, index, count), again, done);
        bind(again);
        body(index);
        write(counter, binary(ir::Operator::Add, index, ir::constant(ir::Type::Int, 1)));
        closeLoop();
        bind(done);
    }

private:
    using Comparison = std::tuple<ir::Operator, ir::VariableId, ir::Bits, ir::VariableId, ir::Bits>;
    /// A value that holds wherever the block dominates.
    struct Fact {
        ir::BlockId from;
        ir::Operand value;
    };

    static Comparison comparisonOf(ir::Operator op, ir::Operand left, ir::Operand right);
    [[nodiscard]] Comparison comparisonBehind(ir::Operand condition) const;
    [[nodiscard]] std::optional<ir::Operand> outcome(const Comparison& comparison) const;

    std::unordered_map<ir::VariableId, Comparison> comparisons_;
    std::map<Comparison, Fact> outcomes_;
    std::unordered_map<ir::VariableId, Fact> lengths_;
    std::unordered_map<ir::VariableId, ir::ClassId> allocations_;
};

} // namespace jhorn::frontend::lowering
