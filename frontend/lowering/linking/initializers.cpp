#include "frontend/lowering/linking/initializers.hpp"

#include "frontend/lowering/building/java_builder.hpp"
#include "frontend/lowering/context.hpp"

#include <algorithm>

namespace jhorn::frontend::lowering {

/// Depth first, each interface after those that it extends.
void Initializers::addInterfaces(const ClassSymbol& symbol, std::vector<const ClassSymbol*>& order) {
    for (const ClassSymbol* parent : context_.java.interfaces(symbol)) {
        if (parent->origin == ir::Origin::Library || std::ranges::count(order, parent) > 0) continue;
        addInterfaces(*parent, order);
        order.push_back(parent);
    }
}

std::vector<const ClassSymbol*> Initializers::prerequisites(const ClassSymbol& symbol) {
    std::vector<const ClassSymbol*> order;
    if (symbol.isInterface() || symbol.origin == ir::Origin::Library) return order;
    addInterfaces(symbol, order);
    std::erase_if(order, [&](const ClassSymbol* parent) { return !context_.java.hasDefaultMethods(*parent); });
    const ClassSymbol* superclass = context_.java.superclass(symbol);
    if (superclass != nullptr && superclass->origin != ir::Origin::Library) order.insert(order.begin(), superclass);
    return order;
}

std::optional<Initializers::Procedure> Initializers::procedureFor(const ClassSymbol& symbol) {
    if (const auto known = procedures_.find(&symbol); known != procedures_.end()) return known->second;
    if (context_.java.staticInitializer(symbol) == nullptr) {
        std::vector<const ClassSymbol*> others = prerequisites(symbol);
        std::erase_if(others, [&](const ClassSymbol* other) { return !procedureFor(*other); });
        if (others.empty()) return procedures_[&symbol] = std::nullopt;
        if (others.size() == 1 && !others.front()->isInterface() && !tracksFailures_)
            return procedures_[&symbol] = procedureFor(*others.front());
    }

    Tables& tables = context_.tables;
    const bool mayFail = tracksFailures_ && symbol.origin != ir::Origin::Library;
    return procedures_[&symbol] = Procedure{
               &symbol, context_.functions.add([this, &symbol] { return build(symbol); }),
               tables.addStatic(displayName(symbol) + ".<begun>", ir::Type::Bool),
               mayFail ? tables.addStatic(displayName(symbol) + ".<failed>", ir::Type::Bool, &symbol) : ir::none};
}

bool Initializers::isSuperclassOf(const ClassSymbol& symbol, const ClassSymbol* descendant) {
    while (descendant != nullptr && descendant != &symbol) descendant = context_.java.superclass(*descendant);
    return descendant != nullptr;
}

bool Initializers::isReadyIn(const ClassSymbol& symbol, const Method* method) {
    if (method == nullptr) return false;
    if (method->owner == &symbol && method->name == "<clinit>") return true;
    if (tracksFailures_ || symbol.origin == ir::Origin::Library) return false;
    if (isSuperclassOf(symbol, first_)) return true;
    // An object can exist before the interfaces of its class have begun: a superclass's initialiser may make it.
    if (method->owner->isInterface()) return method->isStatic && method->owner == &symbol;
    // Only the code of the enclosing class can get at a local class or a lambda.
    for (const ClassSymbol* running = method->owner; !running->isInterface(); running = running->owner) {
        if (isSuperclassOf(symbol, running)) return true;
        if (running->nesting <= ClassSymbol::Nesting::Member) break;
    }
    return false;
}

ir::Function Initializers::build(const ClassSymbol& symbol) {
    const Procedure procedure = *procedures_.at(&symbol);
    JavaBuilder code(context_, {displayName(symbol) + ".<initialize>", symbol.position, symbol.origin, true});
    const auto run = [&] {
        for (const ClassSymbol* other : prerequisites(symbol)) code.initialize(*other);
        if (const Method* body = context_.java.staticInitializer(symbol)) code.invoke(*body, {});
        code.returnValue({});
    };
    code.append(ir::StoreStatic{procedure.begun, ir::boolean(true)});
    if (symbol.origin == ir::Origin::Library) {
        run();
    } else {
        const ir::Operand cause = code.catching(run);
        if (procedure.failed != ir::none) code.append(ir::StoreStatic{procedure.failed, ir::boolean(true)});
        code.raise(code.jvmException("initializerFailed", {cause}));
    }
    return code.finish();
}

void Initializers::mark() {
    for (const auto& [symbol, procedure] : procedures_)
        if (procedure)
            context_.program.functions[procedure->function].initialiser = {
                procedure->begun, context_.tables.staticsOf(*procedure->symbol)};
}

bool Initializers::missesFailures() const {
    const auto mayFail = [&](const auto& entry) {
        const auto& [symbol, procedure] = entry;
        return procedure && symbol->origin != ir::Origin::Library &&
               std::ranges::any_of(context_.program.functions[procedure->function].blocks, [](const ir::Block& block) {
                   return std::holds_alternative<ir::Throw>(block.terminator);
               });
    };
    return !tracksFailures_ && handlesErrors_ && std::ranges::any_of(procedures_, mayFail);
}

} // namespace jhorn::frontend::lowering
