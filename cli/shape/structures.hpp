// The lists and trees that each method can see, read off the classes and the code.
#pragma once

#include "frontend/frontend.hpp"

#include <string>
#include <vector>

namespace jhorn::cli {

struct Key {
    ir::FieldId field;
    /// Whether the code orders by it.
    bool isCompared;
};

struct Structure {
    const frontend::Root* root;
    /// The field of the root that holds the first node; `none` if the root is that node.
    ir::FieldId holder;
    std::string name;
    /// As declared, without back links.
    std::vector<ir::FieldId> links;
    std::vector<Key> keys;
    /// Whether the method, or one that it calls, stores into a link, a key or the holder.
    bool mayChange;
};

/// Those of one method are together, and the methods are in the order of the source.
std::vector<Structure> findStructures(const frontend::Compilation& compilation);

} // namespace jhorn::cli
