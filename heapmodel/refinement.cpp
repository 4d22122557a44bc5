#include "heapmodel/refinement.hpp"

#include "heapmodel/abstraction/calling_contexts.hpp"
#include "heapmodel/placement/placement.hpp"
#include "heapmodel/shape/shape_analysis.hpp"
#include "heapmodel/shape/vocabulary.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// What a layout's one relation lumps together.
struct Mixture {
    bool isArray = false;
    bool holdsNumbers = false;
    /// Its objects link to their own kind, or lead to such objects.
    bool isLinked = false;
    /// Code that several calls share reads or writes it.
    bool hasSeveralCallers = false;
    /// One of its objects could be variables instead.
    bool hasSingleObject = false;
    std::set<SiteId> sites;
};

bool hasConstantSize(const Program& program, const Allocation& site) {
    for (const Block& block : program.functions[site.function].blocks)
        for (const Statement& statement : block.statements)
            if (const auto* made = std::get_if<New>(&statement.operation); made && made->result == site.variable)
                return !made->length || made->length->isConstant();
    return false;
}

/// By the name of the layout.
std::map<std::string, Mixture> findMixtures(Program program, const std::vector<std::string>& wanted) {
    const Program exact = program;
    const shape::Vocabulary linked(exact);
    forgetQueries(program);
    placeNaively(program);
    const PointsTo pointsTo(program);
    const std::vector<bool> shared = findSharedFunctions(program);

    std::map<std::string, Mixture> mixtures;
    for (FunctionId id = 0; id < program.functions.size(); ++id)
        for (const Block& block : program.functions[id].blocks)
            for (const Statement& statement : block.statements) {
                const auto* push = std::get_if<Push>(&statement.operation);
                if (push == nullptr) continue;
                const Layout& layout = program.layouts[push->layout];
                if (std::ranges::find(wanted, layout.name) == wanted.end()) continue;
                Mixture& mixture = mixtures[layout.name];
                mixture.isArray = layout.fields.empty();
                mixture.holdsNumbers = layout.columns.front().type != Type::Ref;
                mixture.hasSeveralCallers |= shared[id];
                const Sites& sites = pointsTo.of(id, push->keys.front());
                mixture.sites.insert(sites.begin(), sites.end());
            }
    for (auto& [name, mixture] : mixtures)
        for (const SiteId id : mixture.sites) {
            const Allocation& site = pointsTo.sites()[id];
            mixture.isLinked |= linked.follows(site.type);
            mixture.hasSingleObject = mixture.hasSingleObject || (site.once && hasConstantSize(program, site));
        }
    return mixtures;
}

} // namespace

std::vector<Precision> precisionsWorthTrying(const Program& lowered, std::optional<Model> only) {
    if (only && *only != Model::Tracked) return {{*only}};
    if (!only && asksAboutShapes(lowered)) return {{Model::Shape}, {Model::Site}};
    const PointsTo pointsTo(lowered);
    std::vector<Precision> precisions;
    if (!only) precisions = {{Model::Class}, {Model::Site}};
    if (!only && shape::hasLinkedClasses(lowered, pointsTo)) precisions.push_back({Model::Shape});
    precisions.push_back({Model::Tracked});
    const auto holdsNumbers = [&](const Allocation& site) {
        return site.function != none && lowered.functions[site.function].origin != Origin::Library &&
               lowered.classes[site.type].elementType.value_or(Type::Ref) != Type::Ref;
    };
    if (std::ranges::any_of(pointsTo.sites(), holdsNumbers))
        precisions.push_back({.model = Model::Tracked, .inPairs = true});
    return precisions;
}

std::vector<Precision> refinementsFor(Program prepared, Precision tried, const std::vector<std::string>& layouts) {
    std::vector<Precision> advised;
    if (layouts.empty() || tried.model == Model::Shape) return advised;
    const auto advise = [&](bool applies, Precision precision) {
        if (applies && !provesAllOf(tried, precision) && std::ranges::find(advised, precision) == advised.end())
            advised.push_back(precision);
    };
    std::map<std::string, Mixture> mixtures = findMixtures(std::move(prepared), layouts);
    for (const std::string& layout : layouts) {
        const Mixture& mixture = mixtures[layout];
        advise(mixture.hasSingleObject || (!mixture.isArray && mixture.sites.size() > 1), {Model::Site});
        advise(mixture.hasSeveralCallers, {std::max(tried.model, Model::Site), true, tried.inPairs});
        advise(mixture.isLinked, {Model::Shape});
        advise(mixture.isArray, {Model::Tracked, tried.byCaller});
        // It is cheap, and knows the order of the program and the fields that never change.
        advise(true, {Model::Site});
        advise(true, {Model::Tracked, tried.byCaller});
        advise(mixture.isArray && mixture.holdsNumbers, {Model::Tracked, tried.byCaller, true});
    }
    return advised;
}

bool readsHeap(const Program& abstracted) {
    for (const Function& function : abstracted.functions)
        for (const Block& block : function.blocks)
            for (const Statement& statement : block.statements)
                if (std::holds_alternative<Pull>(statement.operation)) return true;
    return false;
}

} // namespace jhorn::heapmodel
