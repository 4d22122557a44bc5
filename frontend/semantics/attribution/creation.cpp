// `new` (JLS 15.9): the diamond, enclosing instances and anonymous classes.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace jhorn::frontend::semantics {

const Type* Attributor::diamondType(const ClassSymbol& symbol, const Type* outer) {
    TypeList arguments = classes_.typeParameters(symbol);
    std::ranges::copy(classes_.outerArguments(symbol, outer), arguments.begin());
    return types_.classType(symbol, std::move(arguments));
}

std::vector<Signature> Attributor::constructors(const Type* type, bool infers) {
    const ClassSymbol& symbol = type->symbol->isInterface() ? *types_.object()->symbol : *type->symbol;
    std::vector<Signature> candidates = signatures(type, members_.declaredMethods(symbol, "<init>"), {});
    const std::size_t inferred = infers ? classes_.ownTypeParameterCount(*type->symbol) : 0;
    for (Signature& candidate : candidates) {
        candidate.result = type;
        for (const Type* parameter : std::span(type->arguments).last(inferred)) {
            candidate.typeParameters.push_back(parameter);
            candidate.bounds.push_back(
                types_.substitute(parameter->variable->upper, classes_.typeParameters(*type->symbol), type->arguments));
        }
    }
    return candidates;
}

Value Attributor::outerFor(const ClassSymbol& inner, const ClassSymbol* innermost, Position position,
                           const Scope& scope) {
    const std::string wanted = "the inner class " + inner.name;
    for (const ClassSymbol* symbol = innermost; symbol; symbol = symbol->owner) {
        if (classes_.isSubclass(*symbol, *inner.owner)) return enclosingInstance(*symbol, wanted, position, scope);
    }
    classes_.fail(position, fmt::format("{} needs an instance of {}", wanted, describe(inner.owner->erased)));
}

Value Attributor::makeNew(const Type* type, const Method* constructor, typed::Expressions arguments,
                          std::vector<typed::Preset> presets, Position position, const ClassSymbol& frame) {
    if (constructor && !constructor->isModelled && !classes_.isOpen()) {
        return trees_.unsupported(position, type, std::move(arguments), missingModel(*constructor));
    }
    const Value result =
        trees_.value(position, type, typed::New{std::move(presets), constructor, std::move(arguments)});
    if (type->symbol->nesting > ClassSymbol::Nesting::Member) {
        typed::New* node = &std::get<typed::New>(result.tree->node);
        captures_.noteCreation(*type->symbol, frame, position,
                               [node](const Field& field, Tree value) { node->presets.push_back({&field, value}); });
    }
    return result;
}

/// A lambda that declares or instantiates a local class captures `this`, used or not, if the class has an enclosing
/// instance or the lambda lies within it. It is then a new object each time.
void Attributor::captureThisFor(const ClassSymbol& local, const Scope& scope) {
    if (scope.frame == scope.owner || scope.isStatic || scope.isBeforeSuper) return;
    const Scope& declared = local.details->enclosing;
    bool captures = !local.isStatic && !declared.isStatic && !declared.isBeforeSuper;
    for (const ClassSymbol* around = scope.owner; around; around = around->owner) captures |= around == &local;
    if (captures) captures_.instance(*scope.owner, *scope.frame, local.position);
}

/// Returns its constructor, which passes its arguments on.
const Method& Attributor::anonymousClass(const ast::ClassDeclaration& body, const Type* super,
                                         const Method& superConstructor, Position position, const Scope& scope) {
    const ClassSymbol& symbol = classes_.declareUnnamed(&body, position, scope);
    classes_.setSupertypes(symbol, {super});
    const Method& constructor =
        members_.newMethod(symbol, "<init>", superConstructor.parameters, superConstructor.result);

    const Locals parameters = unnamedParameters(constructor);
    typed::Statements steps{superCaptures(symbol, position)};
    if (superConstructor.owner->erased != types_.object()) {
        typed::Expressions arguments;
        for (const Local* parameter : parameters) arguments.push_back(trees_.read(position, *parameter).tree);
        const Tree self = captures_.instance(symbol, symbol, position).tree;
        steps.push_back(trees_.evaluate(makeCall(superConstructor, self, std::move(arguments), false, position).tree));
    }
    steps.push_back(instanceInitializers(symbol));
    define(constructor, {parameters, trees_.block(position, std::move(steps))});
    Members::install(constructor);
    attributeAllOf(symbol);
    captureThisFor(symbol, scope);
    return constructor;
}

Operand Attributor::construct(const Type* type, bool infers, std::optional<Value> outer, Operands arguments,
                              const ast::ClassDeclaration* body, Position position, const Scope& scope) {
    const ClassSymbol& symbol = *type->symbol;
    if (!body && symbol.isAbstract) classes_.fail(position, symbol.name + " is abstract and cannot be instantiated");
    if (body && symbol.isFinal) classes_.fail(position, symbol.name + " is final and cannot be extended");
    if (hasWildcards(type) && !isInnerMember(symbol)) classes_.fail(position, "'new' cannot take a wildcard");
    if (symbol.nesting == ClassSymbol::Nesting::Local) captureThisFor(symbol, scope);
    std::vector<typed::Preset> presets;
    if (isInnerMember(symbol)) {
        const Value instance = outer ? *outer : outerFor(symbol, scope.owner, position, scope);
        presets.push_back({&captures_.outerField(symbol), instance.tree});
    }
    const auto create = [=, this](const Method& chosen, typed::Expressions converted, const Type* result) {
        const Method& constructor = body ? anonymousClass(*body, result, chosen, position, scope) : chosen;
        return makeNew(body ? constructor.owner->erased : result, &constructor, std::move(converted), presets, position,
                       *scope.frame);
    };
    if (const auto selection =
            selectOrFail(constructors(type, infers), arguments, *scope.owner, position, body != nullptr))
        return invoke(*selection, std::move(arguments), position,
                      std::bind_front(create, std::cref(*selection->signature.method)));
    if (infers) type = symbol.erased;
    if (!body) return Operand::of({unknownCall(type, "new", nullptr, arguments, position, symbol.erased).tree, type});
    const typed::Expressions passed = unknownArguments(arguments);
    return Operand::of(create(unknownMethod(type, "<init>", false, passed, primitive(TypeKind::Void)), passed, type));
}

Operand Attributor::attribute(const ast::New& syntax, Position position, const Scope& scope) {
    if (syntax.type.kind != ast::Type::Kind::Named) classes_.fail(syntax.type.position, "a class is expected here");
    const ast::TypeSegment& last = syntax.type.segments.back();
    std::optional<Value> outer;
    const Type* type = nullptr;
    if (syntax.outer) {
        outer = value(*syntax.outer, scope);
        if (!outer->type->isReference()) mismatch(position, describe(outer->type) + " has no inner classes");
        const ClassSymbol& symbol = classes_.resolveMember(outer->type, last.name);
        if (symbol.isMissing) {
            Operands arguments = operands(syntax.arguments, scope);
            arguments.insert(arguments.begin(),
                             Operand::of(trees_.checkNotNull(position, {outer->tree, outer->tree->type})));
            return construct(symbol.erased, false, std::nullopt, std::move(arguments), syntax.body.get(), position,
                             scope);
        }
        if (!isInnerMember(symbol))
            classes_.fail(position, symbol.name + " is static, so it takes no enclosing instance");
        type =
            last.diamond ? diamondType(symbol, outer->type) : classes_.parameterize(symbol, outer->type, last, scope);
        outer = trees_.checkNotNull(position, convert(*outer, symbol.owner->erased));
    } else {
        const ClassSymbol& symbol = classes_.resolveClass(syntax.type, scope);
        const Type* implied = classes_.impliedOuter(symbol, scope);
        type = last.diamond ? diamondType(symbol, implied) : classes_.resolve(syntax.type, scope);
    }
    if (type->symbol->kind == ast::ClassKind::Enum) classes_.fail(position, "an enum cannot be instantiated");
    return construct(type, last.diamond, outer, operands(syntax.arguments, scope), syntax.body.get(), position, scope);
}

} // namespace jhorn::frontend::semantics
