#include "frontend/lowering/linking/functions.hpp"

#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"
#include "frontend/lowering/linking/reflection.hpp"

namespace jhorn::frontend::lowering {

std::optional<std::string> whyUnsupported(const Method& method) {
    if (!method.isModelled) return missingModel(method);
    if (method.isNative) return describe(method) + " has no model";
    if (method.isAbstract) return describe(method) + " has no implementation";
    return std::nullopt;
}

ir::Function headerOf(const Method& method) {
    ir::Function header{displayName(*method.owner) + "." + method.name, method.position, method.owner->origin};
    header.hasReceiver = !method.isStatic;
    if (const std::optional<ir::Type> result = irResult(method.result)) header.results.push_back(*result);
    return header;
}

ir::FunctionId Functions::reserve() {
    context_.program.functions.emplace_back();
    return static_cast<ir::FunctionId>(context_.program.functions.size() - 1);
}

ir::FunctionId Functions::of(const Method& method) {
    const auto [entry, isNew] = methods_.try_emplace(&method);
    if (!isNew) return entry->second;
    if (method.isNative) return entry->second = addLate(reflectionBuilder(context_, method));
    return entry->second = add([this, &method] { return MethodLowering(context_, method).lower(); });
    return entry->second;
}

ir::FunctionId Functions::add(Builder builder) {
    return pending_.emplace_back(reserve(), std::move(builder)).first;
}

ir::FunctionId Functions::addLate(Builder builder) {
    return late_.emplace_back(reserve(), std::move(builder)).first;
}

void Functions::buildPending() {
    for (; !pending_.empty(); pending_.pop_front()) {
        ir::Function function = pending_.front().second();
        context_.program.functions[pending_.front().first] = std::move(function);
    }
}

void Functions::buildAll() {
    do {
        buildPending();
        for (const auto& [id, builder] : late_) {
            ir::Function function = builder();
            context_.program.functions[id] = std::move(function);
        }
    } while (!pending_.empty());
}

} // namespace jhorn::frontend::lowering
