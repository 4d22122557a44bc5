// Runs one method of a code base in the interpreter, from a heap made at random.
#pragma once

#include "heapmodel/contracts/logic/declarations.hpp"
#include "ir/interpreter/run.hpp"

#include <map>
#include <random>

namespace jhorn::heapmodel::contracts {

struct ConcreteObject {
    ir::ClassId type;
    /// By field, or in an array by index.
    std::map<ir::Bits, ir::Bits> values;
};

struct ConcreteHeap {
    std::map<ir::Bits, ConcreteObject> objects;
    std::vector<ir::Bits> statics;
};

struct ConcreteRun {
    std::vector<ir::Bits> arguments;
    ConcreteHeap before;
    ir::Ending ending;
    /// Whether it returned or threw. Only then are the rest set.
    bool cameBack = false;
    bool threw = false;
    ir::Bits result = 0;
    ConcreteHeap after;
};

/// `program` is a copy of the code base's, and gets a new entry. Nothing if no receiver can be made.
std::optional<ConcreteRun> runOnRandomHeap(const Declarations& declarations, ir::Program& program,
                                           ir::FunctionId function, std::mt19937& random);

} // namespace jhorn::heapmodel::contracts
