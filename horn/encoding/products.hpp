// A product of two variables is only approximated. What it has to do with earlier products and quotients is linear all
// the same. In SSA form a definition holds wherever it dominates, so that is true even across predicates.
#pragma once

#include "horn/encoding/path_builder.hpp"
#include "ir/analysis/control_flow.hpp"

#include <deque>
#include <unordered_map>

namespace jhorn::horn {

/// The products and quotients of one function.
class Products {
public:
    Products(Terms& terms, const ir::Function& function, const ir::ControlFlow& flow)
        : terms_(terms), function_(function), flow_(flow) {}

    /// Adds to the path what follows for a statement of the block that has just been encoded.
    void relate(ir::BlockId block, const ir::Binary& binary, const Values& values, PathBuilder& path);

private:
    void relateToProducts(ir::BlockId block, const ir::Binary& product, const Values& values, PathBuilder& path);
    void relateToQuotients(const ir::Binary& product, const Values& values, PathBuilder& path);

    Terms& terms_;
    const ir::Function& function_;
    const ir::ControlFlow& flow_;
    /// The latest products of two variables.
    std::deque<std::pair<ir::BlockId, const ir::Binary*>> products_;
    /// The divisions by a variable, by their results.
    std::unordered_map<ir::VariableId, const ir::Binary*> quotients_;
};

} // namespace jhorn::horn
