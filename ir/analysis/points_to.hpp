#pragma once

#include "ir/program.hpp"

#include <unordered_map>

namespace jhorn::ir {

using SiteId = std::uint32_t;
/// Sorted.
using Sites = std::vector<SiteId>;

bool overlap(const Sites& a, const Sites& b);

/// The statement that allocates an object.
struct Allocation {
    ClassId type = none;
    FunctionId function = none;
    VariableId variable = none;
    /// No run allocates here twice.
    bool once = false;
};

/// Which sites each reference may come from, whatever the path or caller. Null is always possible too.
class PointsTo {
public:
    /// Stands for every String, wherever it was made.
    static constexpr SiteId strings = 0;

    explicit PointsTo(const Program& program);

    [[nodiscard]] const std::vector<Allocation>& sites() const { return sites_; }
    /// The variable must have been there when the analysis ran. Variables with the same sites get the same object.
    [[nodiscard]] const Sites& of(FunctionId function, const Operand& reference) const;
    /// What the field holds, in any object.
    [[nodiscard]] const Sites& ofField(FieldId field) const { return sets_[fields_[field]]; }
    /// What the field holds in the objects of one site, or with `none`, what the elements of its arrays hold.
    [[nodiscard]] const Sites& ofCell(SiteId site, FieldId field) const;
    /// Those of the sites that an `InstanceOf` with this class lets through.
    [[nodiscard]] Sites instancesAmong(const Sites& sites, ClassId type, bool exact = false) const;

private:
    std::vector<Allocation> sites_;
    std::vector<Sites> instances_;             ///< By class.
    std::vector<std::uint32_t> firstVariable_; ///< By function: where its variables start in `variables_`.
    std::vector<Sites> sets_;                  ///< Each once, the empty one first; the tables below index it.
    std::vector<std::uint32_t> variables_;
    std::vector<std::uint32_t> fields_;
    std::unordered_map<std::uint64_t, std::uint32_t> cells_;

    friend class PointsToSolver;
};

} // namespace jhorn::ir
