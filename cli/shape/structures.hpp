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
    /// Whether the method, or one that it calls, reads it.
    bool isRead;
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
    /// Whether it was given to the method, and is certainly the same on exit.
    bool isUntouched = false;
    /// Whether it is a list that always starts with the same node, which may be a dummy.
    bool hasFixedHead = false;
    /// Whether a new node links to itself, so that cycles are meant.
    bool isRing = false;
    /// The links and keys whose name means another field too, in some node.
    std::vector<ir::FieldId> ambiguous;
};

/// Those of one method are together, and the methods are in the order of the source.
std::vector<Structure> findStructures(const frontend::Compilation& compilation);

} // namespace jhorn::cli
