#include "frontend/harness/one_object.hpp"

#include "frontend/harness/writer.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace jhorn::frontend::harness {
namespace {

/// A cache of boxes or of a lambda without captures gives equal results whoever has filled it. A name in angle
/// brackets is the front end's record of the exception that is under way.
bool carriesNothing(std::string_view name, ir::Origin reader) {
    constexpr std::array caches{"Byte.cache", "Character.cache", "Short.cache", "Integer.cache", "Long.cache"};
    if (name.starts_with('<') || name.ends_with(".<instance>")) return true;
    if (reader == ir::Origin::Harness) return name.substr(0, name.find('.')) == harnessClass;
    return reader == ir::Origin::Library && std::ranges::count(caches, name) > 0;
}

bool isObject(const Type* type) {
    return type != nullptr && type->isReference() && !isClass(type, "java.lang.String");
}

bool takesNoObject(const Step& step) {
    return std::ranges::none_of(step.arguments, isObject, &Argument::type);
}

bool keepsObjectsApart(const Step& step) {
    int objects = isObject(step.result) ? 1 : 0;
    for (const Argument& argument : step.arguments) {
        if (isObject(argument.type) != (argument.source == Argument::Source::Held)) return false;
        if (isObject(argument.type)) ++objects;
    }
    return objects <= 1;
}

} // namespace

bool hasNoSharedState(const ir::Program& program) {
    for (const ir::Function& function : program.functions)
        for (const ir::Block& block : function.blocks)
            for (const ir::Statement& statement : block.statements) {
                const auto* load = std::get_if<ir::LoadStatic>(&statement.operation);
                if (load != nullptr && !carriesNothing(program.statics[load->variable].name, function.origin))
                    return false;
            }
    return true;
}

bool fitsOneObject(const Plan& plan) {
    return plan.lastSteps.empty() && std::ranges::all_of(plan.steps, keepsObjectsApart);
}

void keepToOneObject(Plan& plan) {
    std::ranges::copy_if(plan.steps, std::back_inserter(plan.firstSteps), takesNoObject);
    std::erase_if(plan.steps, takesNoObject);
}

} // namespace jhorn::frontend::harness
