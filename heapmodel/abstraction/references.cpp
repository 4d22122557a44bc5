#include "heapmodel/abstraction/references.hpp"

#include "heapmodel/abstraction/ghosts.hpp"
#include "heapmodel/placement/placement.hpp"
#include "ir/ghost_names.hpp"

#include <set>

namespace jhorn::heapmodel {

using namespace ir;

References::References(const Program& program, Model model) : program_(program), model_(model), pointsTo_(program) {}

void References::addParts(const Sites& sites, std::vector<FieldId>& path, Parts& parts) const {
    parts.insert({{path, Part::Kind::Tag}, {path, Part::Kind::Identity}});
    std::set<FieldId> immutables;
    for (const SiteId site : sites) {
        if (site == PointsTo::strings) {
            parts.insert({{path, Part::Kind::Length}, {path, Part::Kind::Text}});
            continue;
        }
        const ClassId type = pointsTo_.sites()[site].type;
        if (program_.classes[type].elementType) parts.insert({path, Part::Kind::Length});
        for (const FieldId field : fieldsOf(program_, type))
            if (program_.fields[field].immutable && path.size() < deepestImmutable) immutables.insert(field);
    }
    for (const FieldId field : immutables) {
        path.push_back(field);
        if (program_.fields[field].type == Type::Ref)
            addParts(pointsTo_.ofField(field), path, parts);
        else
            parts.insert({path, Part::Kind::Value});
        path.pop_back();
    }
}

const Parts& References::partsOf(FunctionId function, const Operand& value) {
    static const Parts itself{{{}, Part::Kind::Value}};
    if (value.type != Type::Ref) return itself;
    const auto [entry, isNew] = parts_.try_emplace(&pointsTo_.of(function, value));
    std::vector<FieldId> path;
    if (isNew) addParts(*entry->first, path, entry->second);
    return entry->second;
}

Variable References::declare(const Variable& whole, const Part& part) const {
    Variable variable = whole;
    for (const FieldId field : part.path) {
        const Field& member = program_.fields[field];
        variable = {member.type, (variable.name == "this" ? "" : variable.name + ".") + member.name};
    }
    switch (part.kind) {
    case Part::Kind::Value: break;
    case Part::Kind::Tag: variable = {Type::Int, variable.name + std::string(tagSuffix)}; break;
    case Part::Kind::Length: variable = {Type::Int, variable.name + ".length"}; break;
    case Part::Kind::Identity:
        return {Type::Count, std::string(variable.name == guessedObjectName ? indexName : "#identity")};
    case Part::Kind::Text: return {Type::Count, "#text"};
    }
    if (whole.name.empty()) variable.name.clear();
    return variable;
}

Variable References::declare(const Variable& whole, const Part& part, const Parts& all) const {
    Variable variable = declare(whole, part);
    if (part.kind == Part::Kind::Length && !variable.name.empty() && all.contains({part.path, Part::Kind::Text}))
        variable.name += "()";
    return variable;
}

Operand References::tagOf(SiteId site) const {
    if (model_ != Model::Class || site == PointsTo::strings) return constant(Type::Int, Bits{site} + 1);
    return constant(Type::Int, Bits{pointsTo_.sites()[site].type} + 2);
}

bool References::isUnique(SiteId site) const {
    return model_ != Model::Class && pointsTo_.sites()[site].once;
}

} // namespace jhorn::heapmodel
