// What a heap model knows of a reference: a few scalars that never change while the object lives, so that they can
// travel with every copy of the reference. A part that an object lacks, like every part of null, is zero.
#pragma once

#include "heapmodel/heap_model.hpp"
#include "ir/analysis/points_to.hpp"

#include <set>

namespace jhorn::heapmodel {

struct Part {
    enum class Kind : std::uint8_t {
        Value,    ///< A value that is no reference.
        Tag,      ///< The object's class or site, from 1.
        Identity, ///< Tells apart the objects with one tag.
        Length,
        Text, ///< Equal for two Strings exactly if their texts are.
    };
    /// The immutable fields that lead from the reference to what the part describes.
    std::vector<ir::FieldId> path;
    Kind kind;

    auto operator<=>(const Part&) const = default;
};

using Parts = std::set<Part>;

class References {
public:
    References(const ir::Program& program, Model model);

    [[nodiscard]] const ir::PointsTo& pointsTo() const { return pointsTo_; }

    /// The parts of a value; just the value itself unless it is a reference.
    const Parts& partsOf(ir::FunctionId function, const ir::Operand& value);
    /// The variable for a part of `whole`.
    [[nodiscard]] ir::Variable declare(const ir::Variable& whole, const Part& part) const;
    /// The same for one of these parts, which tell a string's length from an array's.
    [[nodiscard]] ir::Variable declare(const ir::Variable& whole, const Part& part, const Parts& all) const;

    [[nodiscard]] ir::Operand tagOf(ir::SiteId site) const;
    /// Whether the site's tag alone identifies its object.
    [[nodiscard]] bool isUnique(ir::SiteId site) const;

private:
    void addParts(const ir::Sites& sites, std::vector<ir::FieldId>& path, Parts& parts) const;

    const ir::Program& program_;
    Model model_;
    ir::PointsTo pointsTo_;
    std::map<const ir::Sites*, Parts> parts_;
};

} // namespace jhorn::heapmodel
