// These are guesses at what matters. A poor one loses precision and never soundness.
#include "heapmodel/shape/vocabulary.hpp"

#include "heapmodel/placement/placement.hpp"
#include "heapmodel/shape/idioms.hpp"
#include "heapmodel/shape/shape_analysis.hpp"
#include "ir/analysis/definitions.hpp"
#include "ir/arithmetic.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace jhorn::heapmodel::shape {

using namespace ir;

namespace {

constexpr std::size_t mostFlagValues = 4;

/// The classes whose objects the fields of a class's objects can lead to.
std::set<ClassId> reachableClasses(const Program& program, const PointsTo& pointsTo, ClassId start,
                                   const std::set<FieldId>& ignored = {}) {
    std::set<ClassId> reached;
    for (std::vector<ClassId> pending{start}; !pending.empty();) {
        const ClassId type = pending.back();
        pending.pop_back();
        for (const FieldId field : fieldsOf(program, type))
            for (const SiteId site : pointsTo.ofField(field))
                if (site != PointsTo::strings && !ignored.contains(field) &&
                    reached.insert(pointsTo.sites()[site].type).second)
                    pending.push_back(pointsTo.sites()[site].type);
    }
    return reached;
}

} // namespace

bool hasLinkedClasses(const Program& program, const PointsTo& pointsTo) {
    std::set<ClassId> tried;
    return std::ranges::any_of(pointsTo.sites(), [&](const Allocation& site) {
        return site.function != none && program.classes[site.type].origin == Origin::User &&
               tried.insert(site.type).second && reachableClasses(program, pointsTo, site.type).contains(site.type);
    });
}

Vocabulary::Vocabulary(const Program& program)
    : program_(program), pointsTo_(program), reads_(program.fields.size()),
      roles_(program.fields.size(), FieldRole::Other) {
    findReadFields();
    findClasses();
    findRoles();
    findBackLinks();
    for (auto& [type, entry] : classes_)
        std::ranges::copy_if(entry.fields, std::back_inserter(entry.forward),
                             [&](FieldId field) { return roles_[field] == FieldRole::Forward; });
    findSentinels();
    const bool hasQueries = readQueries();
    chooseDetail(hasQueries);
    if (!hasQueries) probes = findSoughtValues(program, keys);
}

bool Vocabulary::holdsFollowed(const Sites& sites) const {
    return std::ranges::any_of(sites, [&](SiteId site) { return follows(pointsTo_.sites()[site].type); });
}

bool Vocabulary::holdsOthers(const Sites& sites) const {
    return !std::ranges::all_of(sites, [&](SiteId site) { return follows(pointsTo_.sites()[site].type); });
}

bool Vocabulary::follows(FunctionId function, const Operand& value) const {
    return value.type == Type::Ref && holdsFollowed(pointsTo_.of(function, value));
}

std::vector<Link> Vocabulary::traversalOrder(ClassId type) const {
    std::vector<Link> order = forwardLinks(type);
    order.insert(order.begin() + (order.size() == 2 ? 1 : 0), none);
    return order;
}

void Vocabulary::findReadFields() {
    forEachAccess(program_, [&](FunctionId, const Access& access) {
        if (access.field != none && !access.stored) ++reads_[access.field];
    });
    forEachQuery(program_, [&](FunctionId, BlockId, const Query& query) {
        for (const FieldId link : query.links) ++reads_[link];
        if (query.key != none) ++reads_[query.key];
    });
    for (FieldId field = 0; field < reads_.size(); ++field)
        if (reads_[field] == 0 && std::ranges::none_of(pointsTo_.ofField(field), [&](SiteId site) {
                return site != PointsTo::strings &&
                       program_.isSubtype(pointsTo_.sites()[site].type, program_.fields[field].owner);
            }))
            idle_.insert(field);
}

/// Follows the user's classes that can link to their own kind or are asked about, and all that can lead to those.
void Vocabulary::findClasses() {
    std::map<ClassId, std::set<ClassId>> reachable;
    for (const Allocation& site : pointsTo_.sites())
        if (site.function != none && !reachable.contains(site.type))
            reachable[site.type] = reachableClasses(program_, pointsTo_, site.type, idle_);
    std::set<ClassId> linked;
    for (const auto& [type, reached] : reachable)
        if (reached.contains(type) && program_.classes[type].origin == Origin::User) linked.insert(type);
    forEachQuery(program_, [&](FunctionId function, BlockId, const Query& query) {
        for (const SiteId site : pointsTo_.of(function, query.root)) linked.insert(pointsTo_.sites()[site].type);
        for (const FieldId link : query.links)
            for (const SiteId site : pointsTo_.ofField(link)) linked.insert(pointsTo_.sites()[site].type);
    });
    for (const auto& [type, reached] : reachable)
        if (linked.contains(type) ||
            std::ranges::any_of(reached, [&](ClassId other) { return linked.contains(other); }))
            classes_[type] = {.fields = heapmodel::fieldsOf(program_, type), .single = !reached.contains(type)};
    for (const Allocation& site : pointsTo_.sites())
        if (follows(site.type) && !site.once) classes_[site.type].single = false;
}

void Vocabulary::findRoles() {
    std::vector<std::set<Operand>> stored(roles_.size());
    forEachAccess(program_, [&](FunctionId, const Access& access) {
        if (access.field != none && access.stored) stored[access.field].insert(*access.stored);
    });
    std::set<FieldId> fields;
    std::set<FieldId> summarised;
    for (const auto& [type, entry] : classes_) {
        fields.insert(entry.fields.begin(), entry.fields.end());
        if (!entry.single) summarised.insert(entry.fields.begin(), entry.fields.end());
    }
    for (const FieldId field : fields) {
        if (idle_.contains(field)) continue;
        const Type type = program_.fields[field].type;
        const bool fewConstants =
            stored[field].size() <= mostFlagValues && std::ranges::all_of(stored[field], &Operand::isConstant);
        if (type == Type::Ref && holdsFollowed(pointsTo_.ofField(field)))
            roles_[field] = FieldRole::Forward;
        else if (type != Type::Ref || fewConstants)
            roles_[field] = fewConstants ? FieldRole::Flag : FieldRole::Number;
        if (roles_[field] == FieldRole::Number && promoted(type) == Type::Int && summarised.contains(field))
            keys.push_back(field);
        if (reads_[field] > 0 && roles_[field] != FieldRole::Flag && holdsOthers(pointsTo_.ofField(field)))
            keepsObjects_ = true;
    }
    // A variable that may also hold other objects is compared, and tested for its class, as a real reference.
    for (FunctionId id = 0; id < program_.functions.size(); ++id)
        for (VariableId variable = 0; variable < program_.functions[id].variables.size(); ++variable)
            if (const Operand value = program_.functions[id].operand(variable);
                follows(id, value) && holdsOthers(pointsTo_.of(id, value)))
                keepsObjects_ = true;
}

/// Of two mirrored fields, the back link is the one that no query names, that mirrors more others, or is read less.
void Vocabulary::findBackLinks() {
    struct Evidence {
        bool unnamed = true;
        int mirrors = 0;
        int negatedReads = 0;
        auto operator<=>(const Evidence&) const = default;
    };
    std::vector<Evidence> evidence(roles_.size());
    forEachQuery(program_, [&](FunctionId, BlockId, const Query& query) {
        if (query.kind != Query::Kind::Snapshot)
            for (const FieldId link : query.links) evidence[link].unnamed = false;
    });
    for (FieldId field = 0; field < reads_.size(); ++field) evidence[field].negatedReads = -reads_[field];
    const auto pairs = findMirroredFields(program_);
    for (const auto& [first, second] : pairs) {
        ++evidence[first].mirrors;
        ++evidence[second].mirrors;
    }
    for (const auto& [first, second] : pairs) {
        const FieldId back = evidence[first] > evidence[second] ? first : second;
        if (evidence[back].unnamed && roles_[first] == FieldRole::Forward && roles_[second] == FieldRole::Forward)
            roles_[back] = FieldRole::Back;
    }
}

void Vocabulary::findSentinels() {
    std::map<FieldId, std::set<std::pair<FunctionId, Operand>>> stored;
    forEachAccess(program_, [&](FunctionId id, const Access& access) {
        if (access.field != none && access.stored && roles_[access.field] == FieldRole::Forward)
            stored[access.field].emplace(id, *access.stored);
    });
    for (const Allocation& site : pointsTo_.sites())
        for (const auto& [field, values] : stored)
            if (site.once && values.size() == 1 && values.begin()->first == site.function &&
                values.begin()->second.variable == site.variable && follows(program_.fields[field].owner) &&
                isSingle(program_.fields[field].owner))
                sentinelLinks_.insert(field);
}

bool Vocabulary::readQueries() {
    const Function& entry = program_.functions[program_.entry];
    const ControlFlow flow(entry);
    const std::vector<Point> definitions = findDefinitions(entry, flow);
    const auto runsOnce = [&](FunctionId id, BlockId block) {
        return id == program_.entry && flow.loopOf(block) == none;
    };
    bool hasQueries = false;
    std::size_t snapshots = 0;
    forEachQuery(program_, [&](FunctionId id, BlockId block, const Query& query) {
        hasQueries = true;
        if (query.kind == Query::Kind::IsSorted)
            for (auto& [type, known] : classes_)
                if (std::ranges::is_permutation(known.forward, query.links)) known.forward = query.links;
        if (query.kind == Query::Kind::Contains && std::ranges::count(keys, query.key) > 0) {
            const bool isFixed = query.value.isConstant() ||
                                 (id == program_.entry && runsOnce(id, definitions[query.value.variable].block));
            const Probe probe{query.key, isFixed ? std::optional(query.value) : std::nullopt};
            if (std::ranges::count(probes, probe) == 0) probes.push_back(probe);
        }
        if (query.kind == Query::Kind::Snapshot) {
            const bool onlyLinks =
                std::ranges::all_of(query.links, [&](FieldId field) { return roles_[field] <= FieldRole::Back; });
            snapshot = ++snapshots == 1 && onlyLinks && runsOnce(id, block) ? query.links : std::vector<Link>();
        }
    });
    return hasQueries;
}

/// Each detail costs time, and much more in trees, which seldom need it.
void Vocabulary::chooseDetail(bool hasQueries) {
    orders = {
        {true, Operator::Less}, {true, Operator::LessEqual}, {false, Operator::Less}, {false, Operator::LessEqual}};
    const bool hasTrees = std::ranges::any_of(
        classes_, [](const auto& entry) { return !entry.second.single && entry.second.forward.size() > 1; });
    if (!hasTrees) return;
    orders.resize(hasQueries ? 1 : 2);
    attainsBounds = false;
    std::set<FieldId> asked;
    forEachQuery(program_, [&](FunctionId, BlockId, const Query& query) {
        if (std::ranges::count(keys, query.key) > 0) asked.insert(query.key);
    });
    if (!asked.empty()) keys.assign(asked.begin(), asked.end());
}

} // namespace jhorn::heapmodel::shape
