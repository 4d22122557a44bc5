// Most of this only chooses what to claim: a poor choice gives a claim that is refuted or unknown, never a wrong one.
// What is said to be untouched, and not to be ambiguous, has to be true.
#include "cli/shape/structures.hpp"

#include "heapmodel/placement/placement.hpp"
#include "heapmodel/shape/vocabulary.hpp"
#include "ir/analysis/effects.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <string_view>
#include <utility>

namespace jhorn::cli {
namespace {

using namespace ir;
using frontend::Root;

template <class Kind, class Visit>
void forEachOperation(const Function& function, const Visit& visit) {
    for (const Block& block : function.blocks)
        for (const Statement& statement : block.statements)
            if (const auto* operation = std::get_if<Kind>(&statement.operation)) visit(*operation);
}

bool isConstructor(const Function& function) {
    return function.name.ends_with("<init>");
}

/// Shows what constructors and accessors do where they are used.
Program flattened(Program program) {
    // Else the last stores of a run would be tidied away.
    for (Block& block : program.functions[program.entry].blocks)
        if (std::holds_alternative<Halt>(block.terminator)) block.terminator = Unsupported{};
    tidy(program);
    inlineCalls(program);
    return program;
}

std::set<FieldId> comparedFields(const Program& program) {
    std::set<FieldId> fields;
    for (const Function& function : program.functions) {
        std::set<VariableId> compared;
        forEachOperation<Binary>(function, [&](const Binary& binary) {
            if (binary.op >= Operator::Less && !binary.left.isConstant() && !binary.right.isConstant())
                compared.insert({binary.left.variable, binary.right.variable});
        });
        forEachOperation<LoadField>(function, [&](const LoadField& load) {
            if (compared.contains(load.result)) fields.insert(load.field);
        });
    }
    return fields;
}

/// Tells a local that owns a structure from a cursor, which only gets nodes that other roots lead to.
class Origins {
public:
    explicit Origins(const Function& function) {
        forEachOperation<New>(function, [&](const New& allocation) { fresh_.insert(allocation.result); });
        forEachOperation<Select>(function, [&](const Select& select) {
            copies_[select.result] = {select.ifTrue.variable, select.ifFalse.variable};
        });
        for (const Block& block : function.blocks) {
            if (const auto* call = std::get_if<Call>(&block.terminator))
                for (const VariableId result : function.blocks[call->returned].parameters) fresh_.insert(result);
            forEachEdge(block.terminator, [&](const Edge& edge) {
                for (std::size_t i = 0; i < edge.arguments.size(); ++i)
                    copies_[function.blocks[edge.target].parameters[i]].push_back(edge.arguments[i].variable);
            });
        }
    }

    /// Says whether any of the values may come from an allocation or a call that no earlier ones came from.
    bool bringsNew(const std::vector<Operand>& values) {
        std::vector<VariableId> pending(values.size());
        std::ranges::transform(values, pending.begin(), &Operand::variable);
        bool isNew = false;
        while (!pending.empty()) {
            const VariableId variable = pending.back();
            pending.pop_back();
            if (!seen_.insert(variable).second) continue;
            isNew = isNew || fresh_.contains(variable);
            std::ranges::copy(copies_[variable], std::back_inserter(pending));
        }
        return isNew;
    }

private:
    std::set<VariableId> fresh_;
    std::map<VariableId, std::vector<VariableId>> copies_;
    std::set<VariableId> seen_;
};

class Finder {
public:
    explicit Finder(const Program& program)
        : program_(program), pointsTo_(program), flat_(flattened(program)), vocabulary_(flat_),
          compared_(comparedFields(flat_)) {
        for (const Function& function : program.functions) noteStores(function);
        const CallGraph calls(program);
        effects_ = findEffects(calls, [&](FunctionId id) {
            Effects own;
            forEachOperation<StoreField>(program.functions[id],
                                         [&](const StoreField& store) { own.writes.push_back(store.field); });
            forEachOperation<LoadField>(program.functions[id],
                                        [&](const LoadField& load) { own.reads.push_back(load.field); });
            return own;
        });
        changes_ = findEffects(calls, [&](FunctionId id) {
            Effects own;
            const Function& function = program.functions[id];
            forEachOperation<StoreField>(function, [&](const StoreField& store) {
                if (!isConstructor(function) || store.object.variable != function.parameters().front())
                    own.writes.push_back(store.field);
            });
            return own;
        });
    }

    std::vector<Structure> ofMethod(FunctionId id, const std::vector<const Root*>& roots) {
        const Function& function = program_.functions[id];
        Origins origins(function);
        std::vector<Structure> structures;
        for (const Root* root : roots) {
            const bool isOwner = origins.bringsNew(marked_[root->onExit]);
            if (root->kind == Root::Kind::Local && !isOwner) continue;
            const std::set<ClassId> classes = classesOf(*root);
            if (std::optional<Structure> structure = structureOf(*root, none, classes)) {
                // What a node's constructor leaves is not yet a structure.
                if (root->name == "this" && isConstructor(function)) return {};
                structures.push_back(std::move(*structure));
                continue;
            }
            for (const FieldId holder : referencesOf(classes))
                if (std::optional<Structure> held = structureOf(*root, holder, classesOf(pointsTo_.ofField(holder)))) {
                    const std::string& field = program_.fields[holder].name;
                    const bool isPlain = root->name == "this" && std::ranges::count(roots, field, &Root::name) == 0;
                    held->name = isPlain ? field : root->name + "." + field;
                    structures.push_back(std::move(*held));
                }
        }
        return structures;
    }

private:
    void noteStores(const Function& function) {
        std::set<VariableId> made;
        forEachOperation<New>(function, [&](const New& allocation) { made.insert(allocation.result); });
        const bool constructs = isConstructor(function);
        forEachOperation<StoreStatic>(function, [&](const StoreStatic& store) {
            marked_[store.variable].push_back(store.value);
            if (!made.contains(store.value.variable)) movingRoots_.insert(store.variable);
        });
        forEachOperation<StoreField>(function, [&](const StoreField& store) {
            if (!store.value.isConstant()) varying_.insert(store.field);
            if (!constructs || !made.contains(store.value.variable)) movingHolders_.insert(store.field);
            if (constructs && store.value == store.object) selfLinks_.insert(store.field);
        });
    }

    [[nodiscard]] std::set<ClassId> classesOf(const Sites& sites) const {
        std::set<ClassId> classes;
        for (const SiteId site : sites)
            if (site != PointsTo::strings && program_.classes[pointsTo_.sites()[site].type].origin == Origin::User)
                classes.insert(pointsTo_.sites()[site].type);
        return classes;
    }

    std::set<ClassId> classesOf(const Root& root) {
        std::set<ClassId> classes;
        for (const Operand& value : marked_[root.onExit]) classes.merge(classesOf(pointsTo_.of(root.function, value)));
        return classes;
    }

    [[nodiscard]] std::vector<FieldId> fieldsOf(const std::set<ClassId>& classes) const {
        std::vector<FieldId> fields;
        std::set<FieldId> seen;
        for (const ClassId type : classes)
            for (const FieldId field : heapmodel::fieldsOf(program_, type))
                if (seen.insert(field).second) fields.push_back(field);
        return fields;
    }

    /// The fields that hold references. Each method of a class asks anew.
    [[nodiscard]] const std::vector<FieldId>& referencesOf(const std::set<ClassId>& classes) const {
        const auto [entry, isNew] = references_.try_emplace(classes);
        if (isNew)
            std::ranges::copy_if(fieldsOf(classes), std::back_inserter(entry->second),
                                 [&](FieldId field) { return program_.fields[field].type == Type::Ref; });
        return entry->second;
    }

    /// Whether it leads forward, to an object that has this field again.
    [[nodiscard]] bool isLink(FieldId field) const {
        return vocabulary_.roleOf(field) != heapmodel::shape::FieldRole::Back &&
               std::ranges::any_of(classesOf(pointsTo_.ofField(field)), [&](ClassId type) {
                   return program_.isSubtype(type, program_.fields[field].owner);
               });
    }

    [[nodiscard]] bool isUntouched(const Structure& structure) const {
        const Root& root = *structure.root;
        const auto given = marked_.find(root.onEntry);
        if (given == marked_.end() || !marked_.contains(root.onExit) ||
            isConstructor(program_.functions[root.function]))
            return false;
        const auto isPart = [&](FieldId field) {
            return field == structure.holder || std::ranges::count(structure.links, field) > 0 ||
                   std::ranges::count(structure.keys, field, &Key::field) > 0;
        };
        return std::ranges::none_of(changes_[root.function].writes, isPart) &&
               std::ranges::all_of(marked_.at(root.onExit),
                                   [&](const Operand& value) { return value == given->second.front(); });
    }

    /// Leaves one link or key of each name. Any node that can be reached is a first one or the target of a link.
    void noteAmbiguity(Structure& structure, std::set<ClassId> classes) const {
        for (const FieldId link : structure.links) classes.merge(classesOf(pointsTo_.ofField(link)));
        std::map<std::string_view, int> bearers;
        for (const FieldId field : fieldsOf(classes)) ++bearers[program_.fields[field].name];
        std::set<std::string_view> seen;
        const auto isRepeated = [&](FieldId field) {
            const std::string_view name = program_.fields[field].name;
            if (bearers[name] > 1) structure.ambiguous.push_back(field);
            return !seen.insert(name).second;
        };
        for (const FieldId link : std::exchange(structure.links, {}))
            if (!isRepeated(link)) structure.links.push_back(link);
        for (const Key& key : std::exchange(structure.keys, {}))
            if (!isRepeated(key.field)) structure.keys.push_back(key);
    }

    [[nodiscard]] std::optional<Structure> structureOf(const Root& root, FieldId holder,
                                                       const std::set<ClassId>& classes) const {
        if (std::ranges::none_of(referencesOf(classes), [&](FieldId field) { return isLink(field); }))
            return std::nullopt;
        const auto isWritten = [&](FieldId field) {
            return std::ranges::binary_search(effects_[root.function].writes, field);
        };
        Structure structure{&root, holder, root.name, {}, {}, isWritten(holder)};
        for (const FieldId field : fieldsOf(classes)) {
            if (isLink(field))
                structure.links.push_back(field);
            else if (program_.fields[field].type == Type::Int && varying_.contains(field))
                structure.keys.push_back({field, compared_.contains(field),
                                          std::ranges::binary_search(effects_[root.function].reads, field)});
            else
                continue;
            structure.mayChange = structure.mayChange || isWritten(field);
        }
        noteAmbiguity(structure, classes);
        if (structure.links.size() > 2) structure.keys.clear();
        structure.isUntouched = isUntouched(structure);
        structure.hasFixedHead = structure.links.size() == 1 && (holder == none ? !movingRoots_.contains(root.onExit)
                                                                                : !movingHolders_.contains(holder));
        structure.isRing =
            std::ranges::any_of(structure.links, [&](FieldId link) { return selfLinks_.contains(link); });
        return structure;
    }

    const Program& program_;
    PointsTo pointsTo_;
    Program flat_;
    heapmodel::shape::Vocabulary vocabulary_;
    std::set<FieldId> compared_;
    std::set<FieldId> varying_;
    std::set<FieldId> selfLinks_;
    // Those that get anything but one new node.
    std::set<FieldId> movingHolders_;
    std::set<StaticId> movingRoots_;
    std::map<StaticId, std::vector<Operand>> marked_;
    std::vector<Effects> effects_;
    /// Without what constructors do to their new objects.
    std::vector<Effects> changes_;
    mutable std::map<std::set<ClassId>, std::vector<FieldId>> references_;
};

} // namespace

std::vector<Structure> findStructures(const frontend::Compilation& compilation) {
    if (compilation.roots.all.empty()) return {};
    const Program& program = compilation.program;
    std::map<std::pair<Position, FunctionId>, std::vector<const Root*>> methods;
    for (const Root& root : compilation.roots.all)
        methods[{program.functions[root.function].position, root.function}].push_back(&root);

    Finder finder(program);
    std::vector<Structure> structures;
    for (const auto& [method, roots] : methods)
        std::ranges::move(finder.ofMethod(method.second, roots), std::back_inserter(structures));
    return structures;
}

} // namespace jhorn::cli
