// Claims about structures, as checks that any engine can settle.
#pragma once

#include "cli/settlement.hpp"
#include "cli/shape/structures.hpp"
#include "frontend/frontend.hpp"

namespace jhorn::cli {

/// That a structure is a tree, or with a key sorted, in every call of its method that returns.
struct Claim {
    enum class Scope : std::uint8_t {
        OnExit,
        OnEntry, ///< Of the premises instead.
        Kept,    ///< On exit, if the premises had the property on entry.
    };

    const Structure* structure;
    std::vector<ir::FieldId> links;
    ir::FieldId key = ir::none;
    /// Leaves out the first node of a list that has a fixed one.
    bool skipsHead = false;
    Scope scope = Scope::OnExit;
    /// The structures of the same kind that the method is given.
    std::vector<const Structure*> premises;
};

/// The program in which the marks of the roots have become checks of the chosen claims, and nothing else fails.
/// A failure shows the structure's first node, then the index of its claim.
ir::Program claiming(const frontend::Compilation& compilation, const std::vector<Claim>& all, const Group& chosen);

} // namespace jhorn::cli
