// What a method of a code base says that one of a whole program need not: names and places for its contract.

#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"
#include "frontend/lowering/open/descriptions.hpp"
#include "frontend/semantics/classes/members.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;

/// Of a longer expression only the end is kept, or a chain of calls would take quadratic space.
constexpr std::size_t longestSpelling = 120;

std::string onOneLine(std::string_view text) {
    std::string line;
    if (text.size() > longestSpelling) {
        text.remove_prefix(text.size() - longestSpelling);
        while (!text.empty() && (text.front() & 0xC0) == 0x80) text.remove_prefix(1);
        line = "...";
    }
    for (std::size_t end = text.find_first_of("\r\n"); end != std::string_view::npos;
         end = text.find_first_of("\r\n")) {
        line += text.substr(0, text.find_last_not_of(" \t\r\n", end) + 1);
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n", end), text.size()));
        if (!text.starts_with('.')) line += ' ';
    }
    return line += text;
}

} // namespace

void MethodLowering::dereference(Operand reference, const Expression* source) {
    code_.checkNotNull(reference, context_.isOpen && !code_.knownNotNull(reference) ? spelling(source) : "");
}

std::string MethodLowering::spelling(const Expression* expression) const {
    if (isInSource(*expression)) {
        const auto [begin, end] = expression->extent;
        return onOneLine(
            std::string_view(context_.sources.file(expression->position.file).text).substr(begin, end - begin));
    }
    if (const auto* cast = std::get_if<typed::Cast>(&expression->node)) return spelling(cast->operand);
    if (const auto* call = std::get_if<typed::Call>(&expression->node))
        return (call->receiver != nullptr ? spelling(call->receiver) + '.' : "") + call->method->name + "()";
    if (const auto* element = std::get_if<typed::ElementAccess>(&expression->node))
        return spelling(element->array) + "[...]";
    if (const auto* access = std::get_if<typed::FieldAccess>(&expression->node)) return sourceName(*access->field);
    const auto* variable = std::get_if<typed::LocalAccess>(&expression->node);
    if (variable != nullptr && !variable->local->name.empty()) return variable->local->name;
    const auto origin = temporaries_.find(variable != nullptr ? variable->local : nullptr);
    return origin != temporaries_.end() && origin->second != nullptr ? spelling(origin->second) : "";
}

Operand MethodLowering::loadConstant(const Field& field, Operand value) {
    const ir::StaticId id = context_.tables.staticId(field);
    context_.namedConstants[id] = value.bits;
    const Operand loaded = code_.emit<ir::LoadStatic>(irType(field.type), id);
    return loaded.type == ir::Type::Ref ? code_.assumeNotNull(loaded) : loaded;
}

void MethodLowering::noteLoaded(const Field& field, Operand value) {
    if (field.isSynthetic) code_.suggestName(value, sourceName(field));
    if (value.type != ir::Type::Ref) return;
    // An enclosing instance, and the receiver of a method reference, were checked when they were stored.
    if (field.isSynthetic && !field.name.starts_with("val$")) code_.assumeNotNull(value);
    if (field.isStatic && field.isFinal && field.owner->origin == ir::Origin::User)
        if (const Method* initializer = context_.java.staticInitializer(*field.owner))
            context_.functions.of(*initializer);
}

/// The result is an object of the owner's class.
Operand MethodLowering::callJvm(const char* owner, const char* name, std::vector<Operand> arguments) {
    semantics::TypeList parameters;
    for (const Operand argument : arguments) parameters.push_back(context_.tables.javaType(argument.type));
    const ClassSymbol& symbol = context_.tables.model(owner);
    const Method& method = context_.java.members().undeclaredMethod({.owner = &symbol,
                                                                     .name = name,
                                                                     .parameters = std::move(parameters),
                                                                     .result = symbol.erased,
                                                                     .isMissing = false});
    return code_.assumeNotNull(code_.invoke(method, std::move(arguments)));
}

} // namespace jhorn::frontend::lowering
