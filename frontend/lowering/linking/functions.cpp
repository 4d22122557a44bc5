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

ir::Function syntheticHeaderOf(const Method& method) {
    ir::Function header = headerOf(method);
    header.synthetic = true;
    return header;
}

void redirectCalls(ir::Program& program, const std::vector<ir::FunctionId>& callees) {
    for (ir::Function& function : program.functions)
        for (ir::Block& block : function.blocks)
            if (auto* call = std::get_if<ir::Call>(&block.terminator)) call->callee = callees[call->callee];
}

Functions::Functions(Context& context)
    : lowerMethod([&context](const Method& method) { return MethodLowering(context, method).lower(); }),
      context_(context) {}

ir::FunctionId Functions::reserve() {
    symbols_.push_back(nullptr);
    context_.program.functions.emplace_back();
    return static_cast<ir::FunctionId>(context_.program.functions.size() - 1);
}

ir::FunctionId Functions::of(const Method& method) {
    const auto [entry, isNew] = methods_.try_emplace(&method);
    if (!isNew) return entry->second;
    const ir::FunctionId id = method.isNative && !context_.isOpen
                                  ? addLate(reflectionBuilder(context_, method))
                                  : add([this, &method] { return lowerMethod(method); });
    symbols_[id] = &method;
    return entry->second = id;
}

ir::FunctionId Functions::add(Builder builder) {
    return pending_.emplace_back(reserve(), std::move(builder)).first;
}

ir::FunctionId Functions::addLate(Builder builder) {
    return late_.emplace_back(reserve(), std::move(builder)).first;
}

bool Functions::buildPending() {
    const bool hasWork = !pending_.empty();
    for (; !pending_.empty(); pending_.pop_front()) {
        ir::Function function = pending_.front().second();
        context_.program.functions[pending_.front().first] = std::move(function);
    }
    return hasWork;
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
