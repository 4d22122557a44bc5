#pragma once

#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

/// Runs the statements of one function on paths. What concerns followed objects is done to the heap; all else is
/// copied to the output.
class Transfer {
public:
    Transfer(const Context& context, ir::FunctionId id)
        : context_(context), vocabulary_(context.vocabulary), id_(id), function_(context.program.functions[id]) {}

    /// The paths that go on after the statement.
    [[nodiscard]] Paths execute(Path path, const ir::Statement& statement) const;

    [[nodiscard]] static ir::Operand operandOf(const Path& path, const ir::Operand& operand);
    [[nodiscard]] static Value valueOf(const Path& path, const ir::Operand& operand);
    /// Gives a variable its operand and, if it may refer to a followed object, its place in the heap.
    void bind(Path& path, ir::VariableId variable, const ir::Operand& operand, Value value = foreign) const;
    /// If the variable is a probe, confirms the guess that was made of it at the start.
    void confirmProbe(Path& path, ir::VariableId variable) const;

private:
    [[nodiscard]] bool follows(const ir::Operand& operand) const { return vocabulary_.follows(id_, operand); }
    void copy(Path& path, ir::Operation operation) const;
    void copyIfReal(Path& path, const ir::Operation& operation) const;
    /// Visits each case in which the operand is a node; elsewhere the operation is copied.
    [[nodiscard]] Paths onNode(Path path, const ir::Operand& object, const ir::Operation& operation,
                               const std::function<Paths(Path, Value)>& visit) const;

    [[nodiscard]] Paths allocate(Path path, const ir::New& allocation) const;
    [[nodiscard]] Paths load(Path path, Value object, const ir::LoadField& load) const;
    [[nodiscard]] Paths store(Path path, Value object, const ir::StoreField& store) const;
    [[nodiscard]] Paths compare(Path path, const ir::Binary& comparison) const;
    [[nodiscard]] Paths select(Path path, const ir::Select& select) const;
    [[nodiscard]] Paths ask(Path path, const ir::Query& query) const;

    const Context& context_;
    const Vocabulary& vocabulary_;
    ir::FunctionId id_;
    const ir::Function& function_;
};

} // namespace jhorn::heapmodel::shape
