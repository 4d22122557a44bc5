#pragma once

#include <compare>
#include <cstdint>

namespace jhorn::heapmodel {

enum class Model : std::uint8_t { Class, Site, Tracked, Shape };

/// How finely the heap is seen.
struct Precision {
    Model model = Model::Class;
    /// Whether methods that use the heap and are not inlined get a copy for each call, and so sites of their own.
    bool byCaller = false;
    /// Whether the tracked model follows two cells of each array, and so can tell their order.
    bool inPairs = false;

    auto operator<=>(const Precision&) const = default;
};

/// Whether one precision, given time, proves all that another does. The shape model can give up where others do not.
constexpr bool provesAllOf(Precision finer, Precision other) {
    const bool byModel = finer.model == Model::Shape ? other.model == Model::Shape : other.model <= finer.model;
    return byModel && (finer.byCaller || !other.byCaller) && (finer.inPairs || !other.inPairs);
}

} // namespace jhorn::heapmodel
