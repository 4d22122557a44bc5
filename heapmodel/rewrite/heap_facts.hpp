// What the rules know of the whole program, kept up to date one function at a time.
//
// Points-to analysis runs once, on the naive program. Its answers speak of runs, and the rules keep the runs, so they
// stay true as long as variables keep their numbers. What a rule makes more exact, and the variables that it adds,
// follow from one walk over the function that derives each answer from true ones.
#pragma once

#include "ir/analysis/control_flow.hpp"
#include "ir/analysis/effects.hpp"
#include "ir/analysis/points_to.hpp"

#include <map>
#include <set>

namespace jhorn::heapmodel {

class HeapFacts {
public:
    explicit HeapFacts(const ir::Program& program);

    [[nodiscard]] const ir::CallGraph& calls() const { return calls_; }
    /// A variable that a rule adds is known after the next `narrow`.
    [[nodiscard]] const ir::Sites& sitesOf(ir::FunctionId id, const ir::Operand& reference) const;
    [[nodiscard]] ir::ClassId classOf(ir::SiteId site) const { return pointsTo_.sites()[site].type; }
    /// The sites whose objects, if they were there before a call, the function may pull or push.
    [[nodiscard]] const ir::Effects& effectsOf(ir::FunctionId id) const { return effects_[id]; }

    /// Notes that a variable holds one column of an object. A new parameter of a loop needs this, as it depends on
    /// itself.
    void learnColumn(ir::FunctionId id, ir::VariableId variable, const ir::Operand& object, ir::LayoutId layout,
                     std::size_t column);
    /// Brings the sites and the callees of a function up to date. Its branch edges must be split.
    void narrow(ir::FunctionId id, const ir::BlockOrder& flow);
    /// Brings the effects of a component of the call graph up to date, and says whether they changed.
    bool narrowEffects(const std::vector<ir::FunctionId>& component);

private:
    /// Null for a variable that is not known yet.
    [[nodiscard]] const ir::Sites* find(ir::FunctionId id, const ir::Operand& reference) const;
    const ir::Sites* either(const ir::Sites* a, const ir::Sites* b);
    const ir::Sites* inField(const ir::Sites* objects, ir::FieldId field);
    void narrowParameters(ir::FunctionId id, ir::BlockId block, const ir::BlockOrder& flow);
    void narrow(ir::FunctionId id, const ir::Operation& operation);
    [[nodiscard]] ir::Effects ownEffects(ir::FunctionId id) const;

    const ir::Program& program_;
    ir::PointsTo pointsTo_;
    ir::CallGraph calls_;
    std::vector<std::vector<const ir::Sites*>> sites_; ///< By function and variable.
    std::vector<ir::Effects> effects_;

    std::set<ir::Sites> derived_;
    std::map<std::pair<const ir::Sites*, const ir::Sites*>, const ir::Sites*> unions_;
    std::map<std::pair<const ir::Sites*, ir::FieldId>, const ir::Sites*> contents_;
};

} // namespace jhorn::heapmodel
