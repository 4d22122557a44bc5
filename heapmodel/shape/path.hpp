#pragma once

#include "heapmodel/shape/symbolic_heap.hpp"
#include "ir/passes/editing.hpp"

namespace jhorn::heapmodel::shape {

/// What all paths of one analysis share.
struct Context {
    const ir::Program& program;
    const Vocabulary& vocabulary;
    Patterns patterns;
};

/// One way through a function so far: its heap, and the end of the code written for it.
struct Path {
    Context* context;
    ir::Function* output;
    ir::BlockId block;
    ir::Position position;
    SymbolicHeap heap;
    /// The operand in the output for each variable of the function, unless the heap alone has it.
    std::map<ir::VariableId, ir::Operand> operands;

    [[nodiscard]] const Vocabulary& vocabulary() const { return context->vocabulary; }
    [[nodiscard]] Patterns& patterns() const { return context->patterns; }

    /// Valid until a block is added.
    [[nodiscard]] ir::Emitter emit() const { return {*output, output->blocks[block].statements, position}; }
    void end(ir::Terminator terminator) const;
    void assume(const ir::Operand& condition);
    /// This path goes on where the condition holds, and the returned one where it does not.
    Path branch(const ir::Operand& condition);
};

using Paths = std::vector<Path>;

Paths only(Path path);

/// Splits a path into that many, any of which a run may take.
Paths choose(Path path, std::size_t count);

} // namespace jhorn::heapmodel::shape
