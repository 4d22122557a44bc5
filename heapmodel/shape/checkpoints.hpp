// What the analysis has found, for those who want more than the program that it writes.
#pragma once

#include "heapmodel/shape/symbolic_heap.hpp"

namespace jhorn::heapmodel::shape {

/// A symbolic heap at a place where heaps are folded. Those of one place together describe every run that gets there.
struct Checkpoint {
    enum class Kind : std::uint8_t { Entry, LoopHead, Exit };
    Kind kind;
    ir::FunctionId function;
    ir::BlockId block; ///< `none` for an Exit.
    /// The roots of an Exit are the results, by their index.
    SymbolicHeap heap;
    /// As in Path. These and the heap's numbers are constants, or parameters of each of the copies.
    std::map<ir::VariableId, ir::Operand> operands;
    /// The functions of the output that start here.
    std::vector<ir::FunctionId> copies;
};

struct Specialised {
    /// The entry comes first.
    std::vector<ir::Function> functions;
    std::vector<Checkpoint> checkpoints;
    Patterns patterns;
};

/// The work of `specialiseByHeap`.
Specialised analyse(const ir::Program& program, const Vocabulary& vocabulary);

} // namespace jhorn::heapmodel::shape
