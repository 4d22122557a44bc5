#include "heapmodel/placement/placement.hpp"
#include "ir/passes/editing.hpp"
#include "ir/printer.hpp"

#include <map>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// A family with too many fields for one layout is cut into layouts of this many.
constexpr std::size_t widestPart = 8;

/// A class shares its layout with all classes under its topmost superclass that has a field in use. So a write through
/// a supertype and a read through a subtype move the same columns.
class Layouts {
public:
    explicit Layouts(Program& program)
        : program_(program), layouts_(program.fields.size(), none), columns_(layouts_.size()) {
        std::vector<bool> used(program.fields.size());
        std::vector<bool> hasUsedField(program.classes.size());
        forEachAccess(program, [&](FunctionId, const Access& access) {
            if (access.field == none)
                addArrayLayout(access.type);
            else if (!program.fields[access.field].immutable)
                used[access.field] = hasUsedField[program.fields[access.field].owner] = true;
        });
        for (ClassId type = 0; type < program.classes.size(); ++type) {
            ClassId& root = roots_.emplace_back(none);
            for (ClassId above = type; above != none; above = program.classes[above].superclass)
                if (hasUsedField[above]) root = above;
        }
        // The root's fields come first, so the first column's owner is the root.
        std::vector<FieldId> fields;
        for (const bool ofRoot : {true, false})
            for (FieldId field = 0; field < used.size(); ++field)
                if (used[field] && (rootOf(field) == program.fields[field].owner) == ofRoot) fields.push_back(field);
        for (const FieldId field : fields) ++families_[rootOf(field)].width;
        for (const FieldId field : fields) addColumn(field);
    }

    /// Those that hold a field or element of the class.
    [[nodiscard]] std::set<LayoutId> of(ClassId type) const {
        std::set<LayoutId> layouts;
        if (const std::optional<Type> element = program_.classes[type].elementType)
            if (const auto entry = arrays_.find(*element); entry != arrays_.end()) layouts.insert(entry->second);
        for (const FieldId field : fieldsOf(program_, type))
            if (layouts_[field] != none) layouts.insert(layouts_[field]);
        return layouts;
    }

    [[nodiscard]] LayoutId of(const Access& access) const {
        return access.field == none ? arrays_.at(access.type) : layouts_[access.field];
    }

    [[nodiscard]] std::size_t columnOf(const Access& access) const {
        return access.field == none ? 0 : columns_[access.field];
    }

private:
    struct Family {
        std::size_t width = 0;
        LayoutId latest = none;
    };

    [[nodiscard]] ClassId rootOf(FieldId field) const { return roots_[program_.fields[field].owner]; }

    void addArrayLayout(Type element) {
        if (!arrays_.try_emplace(element, program_.layouts.size()).second) return;
        program_.layouts.push_back({.name = std::string(element == Type::Ref ? "Object" : nameOf(element)) + "[]",
                                    .keys = {{Type::Ref, "this"}, {Type::Int, "index"}},
                                    .columns = {{element, "element"}}});
    }

    void addColumn(FieldId field) {
        Family& family = families_[rootOf(field)];
        if (family.latest == none ||
            (family.width > mostFieldsAtOnce && program_.layouts[family.latest].columns.size() == widestPart)) {
            const Class& root = program_.classes[rootOf(field)];
            family.latest = program_.layouts.size();
            program_.layouts.push_back({root.simpleName, root.origin, {{Type::Ref, "this"}}});
        }
        Layout& layout = program_.layouts[family.latest];
        layouts_[field] = family.latest;
        columns_[field] = layout.columns.size();
        layout.columns.push_back({program_.fields[field].type, program_.fields[field].name});
        layout.fields.push_back(field);
    }

    Program& program_;
    std::vector<ClassId> roots_; ///< By class.
    // By field
    std::vector<LayoutId> layouts_;
    std::vector<std::size_t> columns_;

    std::map<Type, LayoutId> arrays_;
    std::map<ClassId, Family> families_; ///< By root.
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
            for (const LayoutId layout : layouts.of(allocation->type)) {
                Push defaults{layout, {function.operand(allocation->result)}};
                for (const Variable& column : program.layouts[layout].columns)
                    defaults.values.push_back(constant(column.type, 0));
                emit.add(std::move(defaults));
            }
        });
    }
}

} // namespace jhorn::heapmodel
