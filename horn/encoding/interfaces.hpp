#pragma once

#include "horn/clauses.hpp"

#include <unordered_map>

namespace jhorn::horn {

/// The predicates that functions share, each made when first needed.
class Interfaces {
public:
    Interfaces(const ir::Program& program, System& system) : program_(program), system_(system) {}

    /// The exit predicate comes right after it.
    PredicateId entryOf(ir::FunctionId id);
    PredicateId exitOf(ir::FunctionId id) { return entryOf(id) + 1; }
    PredicateId relationOf(ir::LayoutId id);

    /// The functions that have predicates so far.
    [[nodiscard]] const std::vector<ir::FunctionId>& called() const { return called_; }

private:
    const ir::Program& program_;
    System& system_;
    std::vector<ir::FunctionId> called_;
    std::unordered_map<ir::FunctionId, PredicateId> entries_;
    std::unordered_map<ir::LayoutId, PredicateId> relations_;
};

} // namespace jhorn::horn
