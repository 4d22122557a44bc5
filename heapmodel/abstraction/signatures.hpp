#pragma once

#include "heapmodel/abstraction/references.hpp"

namespace jhorn::heapmodel {

/// The parts of each value in a list, such as a function's results: all that any value passed there has.
using Signature = std::vector<Parts>;

/// How references cross between functions and through the heap.
struct Signatures {
    Signatures(const ir::Program& program, References& references, Model model);

    // By function
    std::vector<Signature> returned;
    std::vector<Signature> thrown;
    // By layout
    std::vector<Signature> keys;
    std::vector<Signature> columns;
};

/// The variables that take the place of `wholes`.
std::vector<ir::Variable> declareAll(const References& references, const std::vector<ir::Variable>& wholes,
                                     const Signature& signature);

} // namespace jhorn::heapmodel
