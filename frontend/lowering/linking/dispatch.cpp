#include "frontend/lowering/linking/dispatch.hpp"

#include "frontend/lowering/building/java_builder.hpp"
#include "frontend/lowering/context.hpp"

#include <algorithm>
#include <numeric>

namespace jhorn::frontend::lowering {

using semantics::TypeKind;

ir::ClassId Dispatch::instantiate(const Type* type) {
    if (instantiated_.insert(type).second) {
        for (const Type* supertype : context_.tables.supertypes(type)) {
            Meeting& meeting = meetings_[supertype];
            meeting.instances.push_back(type);
            for (Site* site : meeting.sites) addTarget(*site, type);
        }
    }
    return context_.tables.classId(type);
}

const Method& Dispatch::implementation(const Type* receiver, const Method& method) {
    const bool isArray = receiver->kind == TypeKind::Array;
    return context_.java.implementation(isArray ? context_.tables.model("java.lang.Object") : *receiver->symbol,
                                        method);
}

void Dispatch::addTarget(Site& site, const Type* instance) {
    if (!context_.java.isSubtype(instance, site.method->owner->erased)) return;
    if (context_.isOpen && site.targets.size() > mostOverriders) return;
    const Method& method = implementation(instance, *site.method);
    if (context_.isOpen && (method.isAbstract || (isInJdk(site.receiver) && !method.isModelled))) return;
    const auto [entry, isNew] = site.targetIndex.try_emplace(&method, site.targets.size());
    if (isNew) {
        site.targets.push_back({&method, {}});
        if (!context_.isOpen && !whyUnsupported(method)) context_.functions.of(method);
    }
    site.targets[entry->second].classes.push_back(context_.tables.classId(instance));
}

ir::FunctionId Dispatch::dispatcher(const Type* receiver, const Method& method) {
    if (const auto known = dispatchers_.find({receiver, &method}); known != dispatchers_.end()) return known->second;
    // Code that is not in sight may make objects of any class that is not abstract.
    if (context_.isOpen && !receiver->symbol->isAbstract) instantiate(receiver);
    Site& site = sites_.emplace_back(Site{receiver, &method});
    site.function = context_.isOpen ? context_.functions.reserve()
                                    : context_.functions.addLate([this, &site] { return build(site); });
    dispatchers_[{receiver, &method}] = site.function;
    Meeting& meeting = meetings_[receiver];
    meeting.sites.push_back(&site);
    for (const Type* instance : meeting.instances) addTarget(site, instance);
    return site.function;
}

ir::Function Dispatch::build(const Site& site) {
    JavaBuilder code(context_, syntheticHeaderOf(*site.method));
    const std::vector<ir::Operand> arguments = code.addParametersOf(*site.method);
    const auto run = [&](const Target& target) { code.returnValue(code.invoke(*target.method, arguments)); };

    // The target with the most classes needs no test.
    const auto fallback = std::ranges::max_element(site.targets, {}, [](const Target& t) { return t.classes.size(); });
    for (const Target& target : site.targets) {
        if (&target == &*fallback) continue;
        Label chosen;
        Label next;
        for (const ir::ClassId type : target.classes) {
            code.bind(next);
            code.branch(code.instanceOf(arguments.front(), type, true), chosen, next);
        }
        code.bind(chosen);
        run(target);
        code.bind(next);
    }
    if (fallback != site.targets.end()) run(*fallback);
    code.end(ir::Unsupported{"no class of the program implements " + describe(*site.method)});
    return code.finish();
}

void Dispatch::bypassSingleTargets() {
    std::vector<ir::FunctionId> callees(context_.program.functions.size());
    std::iota(callees.begin(), callees.end(), 0);
    for (const Site& site : sites_) {
        if (site.targets.size() != 1) continue;
        const Method& target = *site.targets.front().method;
        const bool assignsBlame = entersLibrary(site.method->owner->origin, target);
        if (!whyUnsupported(target) && !assignsBlame) callees[site.function] = context_.functions.of(target);
    }
    redirectCalls(context_.program, callees);
}

} // namespace jhorn::frontend::lowering
