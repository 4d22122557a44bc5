#include "horn/encoding/interfaces.hpp"

namespace jhorn::horn {

PredicateId Interfaces::entryOf(ir::FunctionId id) {
    const auto [it, isNew] = entries_.try_emplace(id, system_.predicates.size());
    if (!isNew) return it->second;
    const ir::Function& function = program_.functions[id];
    Predicate predicate{Role::Entry, function.name, function.position,
                        function.origin == ir::Origin::User && !function.synthetic};
    for (const ir::VariableId parameter : function.parameters())
        predicate.columns.push_back(function.variables[parameter]);
    system_.addPredicate(predicate);
    predicate.role = Role::Exit;
    for (std::size_t i = 0; i < function.results.size(); ++i)
        predicate.columns.push_back({function.results[i], i == 0 && function.returnsValue ? "result" : ""});
    system_.addPredicate(predicate);
    called_.push_back(id);
    return it->second;
}

PredicateId Interfaces::relationOf(ir::LayoutId id) {
    const auto [it, isNew] = relations_.try_emplace(id, system_.predicates.size());
    if (!isNew) return it->second;
    const ir::Layout& layout = program_.layouts[id];
    Predicate predicate{Role::Relation, layout.name, {}, layout.origin == ir::Origin::User, layout.keys};
    predicate.columns.insert(predicate.columns.end(), layout.columns.begin(), layout.columns.end());
    return system_.addPredicate(std::move(predicate));
}

} // namespace jhorn::horn
