// A site that runs at most once has at most one object, so its fields may as well be statics, which proofs follow
// exactly. An access that can reach several such objects picks among them by comparing references. Sites that share an
// access with one that runs many times stay on the heap.
#include "heapmodel/placement/placement.hpp"
#include "ir/analysis/partition.hpp"
#include "ir/analysis/points_to.hpp"
#include "ir/passes/editing.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

constexpr Bits longestArray = 32;
/// The most cells that one access may have to pick among.
constexpr std::size_t widestChoice = 128;

class SingleObjects {
public:
    explicit SingleObjects(Program& program)
        : program_(program), pointsTo_(program), lengths_(pointsTo_.sites().size()), staysOnHeap_(lengths_.size()) {}

    void run() {
        measureArrays();
        forEachAccess(program_, [&](FunctionId id, const Access& access) {
            groups_.join(targets(id, access));
            noteHolder(id, access);
        });
        forEachAccess(program_, [&](FunctionId id, const Access& access) { keepOnHeapUnlessSingle(id, access); });
        std::set<FunctionId> accessing;
        forEachAccess(program_, [&](FunctionId id, const Access& access) {
            if (!isOnHeap(targets(id, access))) accessing.insert(id);
        });
        for (const FunctionId id : accessing) rewriteAccesses(id);
        std::set<FunctionId> allocating;
        for (const auto& [cell, variable] : statics_)
            if (cell.slot == none) allocating.insert(pointsTo_.sites()[cell.site].function);
        for (const FunctionId id : allocating) recordReferences(id);
    }

private:
    /// A field, or an element by its index.
    struct Cell {
        SiteId site;
        std::uint32_t slot;
        auto operator<=>(const Cell&) const = default;
    };

    [[nodiscard]] SiteId siteOf(FunctionId id, const New& allocation) const {
        return pointsTo_.of(id, {Type::Ref, allocation.result}).front();
    }

    void measureArrays() {
        for (FunctionId id = 0; id < program_.functions.size(); ++id)
            for (const Block& block : program_.functions[id].blocks)
                for (const Statement& statement : block.statements) {
                    const auto* allocation = std::get_if<New>(&statement.operation);
                    if (allocation == nullptr) continue;
                    if (const Operand length = allocation->length.value_or(constant(Type::Int, 1)); length.isConstant())
                        lengths_[siteOf(id, *allocation)] = length.bits;
                }
    }

    void noteHolder(FunctionId id, const Access& access) {
        if (!access.stored || access.field == none || access.type != Type::Ref) return;
        const bool isUsers = program_.classes[program_.fields[access.field].owner].origin == Origin::User;
        if (const Sites& sites = pointsTo_.of(id, *access.stored); isUsers && sites.size() == 1)
            holders_.try_emplace(sites.front(), access.field);
    }

    [[nodiscard]] Sites targets(FunctionId id, const Access& access) const {
        const Sites& all = pointsTo_.of(id, access.object);
        if (!access.index) return pointsTo_.instancesAmong(all, program_.fields[access.field].owner);
        Sites sites = all;
        std::erase_if(sites, [&](SiteId site) {
            return site == PointsTo::strings ||
                   program_.classes[pointsTo_.sites()[site].type].elementType != access.type;
        });
        return sites;
    }

    [[nodiscard]] std::vector<Cell> cells(const Sites& sites, const Access& access) const {
        std::vector<Cell> result;
        for (const SiteId site : sites) {
            if (!access.index) result.push_back({site, access.field});
            for (std::uint32_t index = 0; access.index && index < *lengths_[site]; ++index)
                if (!access.index->isConstant() || access.index->bits == index) result.push_back({site, index});
        }
        return result;
    }

    void keepOnHeapUnlessSingle(FunctionId id, const Access& access) {
        const Sites sites = targets(id, access);
        const auto isSingle = [&](SiteId site) {
            return pointsTo_.sites()[site].once && lengths_[site] && *lengths_[site] <= longestArray;
        };
        if (!std::ranges::all_of(sites, isSingle) || cells(sites, access).size() > widestChoice)
            staysOnHeap_[groups_.groupOf(sites.front())] = true;
    }

    bool isOnHeap(const Sites& sites) { return sites.empty() || staysOnHeap_[groups_.groupOf(sites.front())]; }

    [[nodiscard]] std::string nameOf(SiteId id) const {
        const Allocation& site = pointsTo_.sites()[id];
        const std::string& name = program_.functions[site.function].variables[site.variable].name;
        if (!name.empty() && name != "this" && !name.starts_with('$')) return name;
        const Class& type = program_.classes[site.type];
        return type.elementType && holders_.contains(id) ? program_.fields[holders_.at(id)].name : type.simpleName;
    }

    StaticId staticFor(Cell cell, Type type, const std::function<std::string()>& name) {
        const auto [entry, isNew] = statics_.try_emplace(cell, program_.statics.size());
        const bool isUsers = program_.classes[pointsTo_.sites()[cell.site].type].origin == Origin::User ||
                             program_.classes[pointsTo_.sites()[cell.site].type].elementType;
        if (isNew) program_.statics.push_back({isUsers ? name() : "", type});
        return entry->second;
    }

    StaticId contentOf(Cell cell, const Access& access) {
        return staticFor(cell, access.type, [&] {
            return access.index ? fmt::format("{}[{}]", nameOf(cell.site), cell.slot)
                                : fmt::format("{}.{}", nameOf(cell.site), program_.fields[cell.slot].name);
        });
    }

    Operand reaches(const Access& access, Cell cell, bool amongSeveralObjects, Emitter& emit) {
        Operand condition = boolean(true);
        if (access.index) condition = emit.equal(*access.index, constant(Type::Int, cell.slot));
        if (!amongSeveralObjects) return condition;
        const StaticId object = staticFor({cell.site, none}, Type::Ref, [] { return ""; });
        return emit.binary(Operator::And, condition, emit.equal(access.object, emit.load(program_, object)));
    }

    void rewriteAccesses(FunctionId id) {
        Function& function = program_.functions[id];
        Substitution loads;
        rewriteStatements(function, [&](Operation& operation, Emitter& emit) {
            const std::optional<Access> access = asAccess(program_, function, operation);
            const Sites sites = access ? targets(id, *access) : Sites();
            if (isOnHeap(sites)) return emit.add(std::move(operation));

            const std::vector<Cell> choices = cells(sites, *access);
            std::optional<Operand> loaded;
            for (const Cell cell : choices) {
                const StaticId content = contentOf(cell, *access);
                const Operand here =
                    choices.size() == 1 ? boolean(true) : reaches(*access, cell, sites.size() > 1, emit);
                const Operand old = emit.load(program_, content);
                if (access->stored)
                    emit.add(StoreStatic{content, emit.select(access->type, here, *access->stored, old)});
                else
                    loaded = loaded ? emit.select(access->type, here, old, *loaded) : old;
            }
            if (access->loaded != none) loads.replace(access->loaded, loaded.value_or(constant(access->type, 0)));
        });
        loads.applyTo(function);
    }

    void recordReferences(FunctionId id) {
        rewriteStatements(program_.functions[id], [&](Operation& operation, Emitter& emit) {
            emit.add(operation);
            const auto* allocation = std::get_if<New>(&operation);
            if (allocation == nullptr) return;
            if (const auto entry = statics_.find({siteOf(id, *allocation), none}); entry != statics_.end())
                emit.add(StoreStatic{entry->second, {Type::Ref, allocation->result}});
        });
    }

    Program& program_;
    PointsTo pointsTo_;
    Partition groups_;                         ///< Keeps together the sites that one access may reach.
    std::vector<std::optional<Bits>> lengths_; ///< By site: 1 for an object, nothing if it is not constant.
    std::vector<bool> staysOnHeap_;            ///< By group.
    std::map<SiteId, FieldId> holders_;        ///< A field that the objects are stored in, to name them by.
    std::map<Cell, StaticId> statics_;         ///< The slot `none` holds the reference itself.
};

} // namespace

void makeSingleObjectsStatic(Program& program) {
    SingleObjects(program).run();
}

} // namespace jhorn::heapmodel
