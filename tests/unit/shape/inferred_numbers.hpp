#pragma once

#include "description.hpp"
#include "heapmodel/shape/checkpoints.hpp"
#include "horn/clauses.hpp"

namespace jhorn::heapmodel::shape {

/// Invariants of the program that the analysis writes. If that has all the runs that it should, the true numbers of
/// each heap satisfy them.
class InferredNumbers {
public:
    InferredNumbers(ir::Program prepared, const Vocabulary& vocabulary, const Specialised& specialised);

    /// Variables without a value may have any.
    [[nodiscard]] bool allow(const Checkpoint& at, const Numbers& numbers);

private:
    horn::Terms terms_;
    std::optional<horn::System> system_;
    horn::Model facts_;
    /// By function of the output.
    std::map<ir::FunctionId, horn::PredicateId> entries_;
    std::map<std::pair<const Checkpoint*, Numbers>, bool> known_;
};

} // namespace jhorn::heapmodel::shape
