#include "heapmodel/placement/placement.hpp"
#include "ir/passes/editing.hpp"
#include "ir/printer.hpp"

#include <algorithm>
#include <map>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// A class shares its layout with all classes under its topmost superclass that has a field in use. So a write through
/// a supertype and a read through a subtype move the same columns.
class Layouts {
public:
    explicit Layouts(Program& program) : program_(program), used_(program.fields.size()), columns_(used_.size()) {
        forEachAccess(program, [&](FunctionId, const Access& access) {
            if (access.field == none)
                addArrayLayout(access.type);
            else if (!program.fields[access.field].immutable)
                used_[access.field] = true;
        });
        // The root's fields come first, so the first column's owner is the root.
        for (const bool ofRoot : {true, false})
            for (FieldId field = 0; field < used_.size(); ++field)
                if (const ClassId owner = program.fields[field].owner;
                    used_[field] && (rootOf(owner) == owner) == ofRoot)
                    addColumn(field);
    }

    [[nodiscard]] LayoutId of(ClassId type) const {
        const std::optional<Type> element = program_.classes[type].elementType;
        return element ? find(arrays_, *element) : find(families_, rootOf(type));
    }

    [[nodiscard]] LayoutId of(const Access& access) const {
        if (access.field == none) return find(arrays_, access.type);
        return used_[access.field] ? of(program_.fields[access.field].owner) : none;
    }

    [[nodiscard]] std::size_t columnOf(const Access& access) const {
        return access.field == none ? 0 : columns_[access.field];
    }

private:
    template <class Key>
    static LayoutId find(const std::map<Key, LayoutId>& table, Key key) {
        const auto entry = table.find(key);
        return entry == table.end() ? none : entry->second;
    }

    [[nodiscard]] ClassId rootOf(ClassId type) const {
        ClassId root = none;
        for (; type != none; type = program_.classes[type].superclass)
            if (std::ranges::any_of(program_.classes[type].fields, [&](FieldId field) { return used_[field]; }))
                root = type;
        return root;
    }

    void addArrayLayout(Type element) {
        if (!arrays_.try_emplace(element, program_.layouts.size()).second) return;
        program_.layouts.push_back({.name = std::string(element == Type::Ref ? "Object" : nameOf(element)) + "[]",
                                    .keys = {{Type::Ref, "this"}, {Type::Int, "index"}},
                                    .columns = {{element, "element"}}});
    }

    void addColumn(FieldId field) {
        const ClassId root = rootOf(program_.fields[field].owner);
        const auto [entry, isNew] = families_.try_emplace(root, program_.layouts.size());
        if (isNew)
            program_.layouts.push_back(
                {program_.classes[root].simpleName, program_.classes[root].origin, {{Type::Ref, "this"}}});
        Layout& layout = program_.layouts[entry->second];
        columns_[field] = layout.columns.size();
        layout.columns.push_back({program_.fields[field].type, program_.fields[field].name});
        layout.fields.push_back(field);
    }

    Program& program_;
    std::vector<bool> used_;
    std::vector<std::size_t> columns_;
    std::map<Type, LayoutId> arrays_;
    std::map<ClassId, LayoutId> families_;
};

/// By function and variable: whether any access can reach what it allocates.
std::vector<std::vector<bool>> findAccessedAllocations(const Program& program, const Layouts& layouts) {
    const PointsTo pointsTo(program);
    std::vector<std::vector<bool>> accessed;
    accessed.reserve(program.functions.size());
    for (const Function& function : program.functions) accessed.emplace_back(function.variables.size());
    forEachAccess(program, [&](FunctionId function, const Access& access) {
        if (layouts.of(access) == none) return;
        for (const SiteId id : pointsTo.of(function, access.object))
            if (const Allocation& site = pointsTo.sites()[id]; id != PointsTo::strings)
                accessed[site.function][site.variable] = true;
    });
    return accessed;
}

void surround(const Access& access, LayoutId id, const Layout& layout, std::size_t column, Function& function,
              Emitter& emit) {
    Pull pull{id, {access.object}};
    if (access.index) pull.keys.push_back(*access.index);
    Push push{id, pull.keys};
    for (std::size_t i = 0; i < layout.columns.size(); ++i) {
        const bool isLoaded = i == column && access.loaded != none;
        pull.results.push_back(isLoaded ? access.loaded : function.addVariable(layout.columns[i].type));
        push.values.push_back(i == column && access.stored ? *access.stored : function.operand(pull.results.back()));

        std::string& name = function.variables[pull.results.back()].name;
        if (name.empty()) name = nameOfColumn(function, pull.keys, layout.columns[i]);
    }
    emit.add(std::move(pull));
    emit.add(std::move(push));
}

} // namespace

std::string nameOfColumn(const Function& function, const std::vector<Operand>& keys, const Variable& column) {
    const auto nameOfKey = [&](const Operand& key) {
        return key.isConstant() ? std::to_string(key.bits) : function.variables[key.variable].name;
    };
    const std::string owner = nameOfKey(keys.front());
    if (owner.empty() || nameOfKey(keys.back()).empty()) return "";
    if (keys.size() > 1) return owner + "[" + nameOfKey(keys.back()) + "]";
    return owner == "this" ? column.name : owner + "." + column.name;
}

void placeNaively(Program& program) {
    const Layouts layouts(program);
    const std::vector<std::vector<bool>> accessed = findAccessedAllocations(program, layouts);
    for (FunctionId id = 0; id < program.functions.size(); ++id) {
        Function& function = program.functions[id];
        rewriteStatements(function, [&](Operation& operation, Emitter& emit) {
            const std::optional<Access> access = asAccess(program, function, operation);
            if (const LayoutId layout = access ? layouts.of(*access) : none; layout != none)
                return surround(*access, layout, program.layouts[layout], layouts.columnOf(*access), function, emit);
            emit.add(operation);
            const auto* allocation = std::get_if<New>(&operation);
            if (allocation == nullptr || !accessed[id][allocation->result]) return;
            Push defaults{layouts.of(allocation->type), {function.operand(allocation->result)}};
            if (defaults.layout == none) return;
            for (const Variable& column : program.layouts[defaults.layout].columns)
                defaults.values.push_back(constant(column.type, 0));
            emit.add(std::move(defaults));
        });
    }
}

} // namespace jhorn::heapmodel
