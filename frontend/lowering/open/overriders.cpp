#include "frontend/lowering/open/overriders.hpp"

#include "frontend/lowering/building/java_builder.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace jhorn::frontend::lowering {

const Method* Overriders::withoutBody(const Method* method) {
    if (whyUnsupported(*method)) return method;
    const Method*& known = bodiless_[method];
    if (known == nullptr) {
        Method& copy = copies_.emplace_back(*method);
        copy.isAbstract = true;
        known = &copy;
    }
    return known;
}

std::vector<const Method*> Overriders::targetsOf(const Dispatch::Site& site) {
    if (site.targets.size() > Dispatch::mostOverriders) return {withoutBody(site.method)};
    std::vector<const Method*> targets;
    targets.reserve(site.targets.size() + 1);
    for (const Dispatch::Target& target : site.targets) targets.push_back(target.method);
    // A subclass has more ancestors than its superclass, and a class's method wins over a default one.
    std::ranges::stable_sort(targets, std::greater{}, [&](const Method* target) {
        return std::pair(!target->owner->isInterface(), context_.java.ancestors(*target->owner).size());
    });
    if (targets.empty() || isInJdk(site.receiver)) targets.push_back(site.method);
    return targets;
}

void Overriders::request() {
    for (const Dispatch::Site& site : context_.dispatch.sites())
        for (const Method* target : targetsOf(site)) context_.functions.of(*target);
}

ir::Function Overriders::dispatcher(const Method& method, const std::vector<const Method*>& targets) {
    JavaBuilder code(context_, syntheticHeaderOf(method));
    const std::vector<ir::Operand> arguments = code.addParametersOf(method);
    for (const Method* target : targets) {
        const ir::Operand isChosen =
            target == targets.back()
                ? ir::boolean(true)
                : code.instanceOf(arguments.front(), context_.tables.classId(target->owner->erased));
        code.onlyIf(isChosen, true, [&] { code.returnValue(code.invoke(*target, arguments)); });
    }
    return code.finish();
}

void Overriders::link() {
    std::vector<ir::FunctionId> callees(context_.program.functions.size());
    std::iota(callees.begin(), callees.end(), 0);
    for (const Dispatch::Site& site : context_.dispatch.sites()) {
        const std::vector<const Method*> targets = targetsOf(site);
        if (targets.size() == 1)
            callees[site.function] = context_.functions.of(*targets.front());
        else
            context_.program.functions[site.function] = dispatcher(*site.method, targets);
    }
    redirectCalls(context_.program, callees);
}

} // namespace jhorn::frontend::lowering
