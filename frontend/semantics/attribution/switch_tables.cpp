// `javac` gives a top-level class one table for all the enums outside it that it switches on. The table lies in a class
// of its own, which the first such switch initialises. That initialises every one of those enums, and fails on one that
// is still making its constants. The table's content does not matter here; a flag says that it is filled.

#include "frontend/semantics/attribution/attributor.hpp"

#include <unordered_set>

namespace jhorn::frontend::semantics {

Attributor::SwitchTable Attributor::newSwitchTable(Position position, const Scope& scope) {
    const ClassSymbol& holder = classes_.declareUnnamed(nullptr, position, scope);
    classes_.setSupertypes(holder, {types_.object()});
    Method& filler = members_.newMethod(holder, "<clinit>", {}, primitive(TypeKind::Void));
    Field& isFilled = members_.newField(holder, "<filled>", primitive(TypeKind::Boolean));
    filler.isStatic = isFilled.isStatic = true;
    staticInitializers_[&holder] = &filler;
    return {&filler, &isFilled};
}

void Attributor::useSwitchTable(const ClassSymbol& enumeration, Position position, const Scope& scope,
                                typed::Statements& out) {
    const ClassSymbol& topLevel = topLevelOf(*scope.owner);
    if (enumeration.origin != ir::Origin::User || &topLevelOf(enumeration) == &topLevel) return;
    SwitchTable& table = switchTables_[&topLevel];
    if (!table.filler) table = newSwitchTable(position, scope);
    table.enums[position] = &enumeration;
    const typed::Unsupported stop{{}, "a switch on an enum while javac's table for it is being filled has no model"};
    out.push_back(trees_.branch(position, trees_.field(position, nullptr, *table.isFilled).tree,
                                trees_.block(position, {}),
                                trees_.evaluate(trees_.value(position, primitive(TypeKind::Void), stop).tree)));
}

const ClassSymbol* Attributor::awaitedBy(const Method& method) const {
    if (!method.owner->isSynthetic || !method.isStatic) return nullptr;
    const ClassSymbol& topLevel = topLevelOf(*method.owner);
    return switchTables_.at(&topLevel).isDefined ? nullptr : &topLevel;
}

void Attributor::defineSwitchTable(const ClassSymbol& topLevel) {
    SwitchTable& table = switchTables_.at(&topLevel);
    table.isDefined = true;
    typed::Statements steps;
    std::unordered_set<const ClassSymbol*> seen;
    for (const auto& [position, enumeration] : table.enums) {
        const std::vector<ast::EnumConstant>& constants = enumeration->declaration->constants;
        if (constants.empty() || !seen.insert(enumeration).second) continue;
        const Value last = fieldOf({}, *members_.declaredField(*enumeration, constants.back().name.text), position);
        steps.push_back(trees_.evaluate(trees_.checkNotNull(position, last).tree));
    }
    const Position position = table.filler->position;
    steps.push_back(
        trees_.assign(trees_.field(position, nullptr, *table.isFilled).tree, trees_.truth(position, true).tree));
    define(*table.filler, {{}, trees_.block(position, std::move(steps))});
}

} // namespace jhorn::frontend::semantics
