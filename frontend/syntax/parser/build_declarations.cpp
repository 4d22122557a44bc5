// The entry points of parsing, and the syntax tree of files, types, classes and their members.
#include "frontend/syntax/lexer/characters.hpp"
#include "frontend/syntax/lexer/lexer.hpp"
#include "frontend/syntax/lexer/token_list.hpp"
#include "frontend/syntax/limits.hpp"
#include "frontend/syntax/parser/parser.hpp"
#include "frontend/syntax/parser/tree_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace jhorn::frontend::syntax {
namespace {

/// Those without parameters, which an accessor would override.
constexpr auto methodsOfObject = std::to_array<std::string_view>(
    {"clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"});

ast::ClassKind classKind(TokenKind keyword) {
    switch (keyword) {
    case TokenKind::Interface: return ast::ClassKind::Interface;
    case TokenKind::Enum: return ast::ClassKind::Enum;
    case TokenKind::Record: return ast::ClassKind::Record;
    case TokenKind::AtInterface: return ast::ClassKind::Annotation;
    default: return ast::ClassKind::Class;
    }
}

bool isEmpty(const Rules::TypeArgumentsContext* arguments) {
    return arguments != nullptr && arguments->list.empty();
}

ast::Block parseDeferredBlock(const SourceText& source, std::uint32_t offset) {
    grammar::HintedStream stream(source, listBlockTokens(source, offset));
    grammar::JavaParser parser(&stream);
    return TreeBuilder(source).build(parser.deferredBlock()->content);
}

ast::MethodDefinition parseDeferredMethod(const SourceText& source, std::uint32_t offset) {
    grammar::HintedStream stream(source, listMethodTokens(source, offset));
    grammar::JavaParser parser(&stream);
    auto* const method = parser.deferredMethod();
    return TreeBuilder(source).buildDefinition(method->flags, method->function);
}

} // namespace

ast::CompilationUnit parseUnit(const SourceText& source) {
    const bool isLibrary = source.file().origin == ir::Origin::Library;
    grammar::HintedStream stream(source, listTokens(source, isLibrary ? Defer::Members : Defer::Nothing));
    grammar::JavaParser parser(&stream);
    return TreeBuilder(source).build(parser.compilationUnit());
}

TreeBuilder::Descent::Descent(TreeBuilder& builder, Handle where, std::size_t levels)
    : builder_(builder), levels_(levels) {
    builder.height_ += levels;
    if (builder.height_ > maxNesting) builder.source_.failNestedTooDeeply(tokenOf(where).begin);
}

// Files

ast::CompilationUnit TreeBuilder::build(Rules::CompilationUnitContext* unit) {
    ast::CompilationUnit result{.file = source_.index(), .imports = buildAll(unit->imports)};
    if (unit->packageName) {
        for (Handle part : unit->packageName->parts) {
            result.package += (result.package.empty() ? "" : ".") + build(part).text;
        }
    }
    for (auto* topLevel : unit->classes) result.classes.push_back(buildClass(topLevel->flags, topLevel->declaration));
    result.testedTypes = std::move(testedTypes_);
    return result;
}

ast::Identifier TreeBuilder::build(Handle name) {
    return {nameOf(source_.textOf(tokenOf(name))), position(name)};
}

ast::Import TreeBuilder::build(Rules::ImportDeclarationContext* import) {
    return {buildAll(import->name->parts), import->isStatic != nullptr, import->onDemand != nullptr};
}

ast::Modifiers TreeBuilder::build(Rules::ModifiersContext* modifiers) {
    ast::Modifiers result;
    for (Handle word : modifiers->words) {
        const auto modifier = counterpart<ast::Modifier>(kindOf(word), TokenKind::Public);
        if (result.has(modifier)) fail(word, fmt::format("'{}' is repeated", spelling(kindOf(word))));
        result.add(modifier);
    }
    for (auto* annotation : modifiers->annotations) result.annotations.push_back(build(annotation->name->stop).text);
    return result;
}

// Types

/// Even `void` and `List<>`.
ast::Type TreeBuilder::anyType(Rules::TypeContext* type) {
    const Descent descent(*this, type->start);
    ast::Type result{.kind = type->primitive ? ast::Type::Kind::Primitive : ast::Type::Kind::Named,
                     .dimensions = countDimensions(type->start, type->dimensions.size()),
                     .position = position(type->start)};
    if (type->primitive) result.primitive = counterpart<ast::Primitive>(kindOf(type->primitive), TokenKind::Boolean);
    result.segments.reserve(type->segments.size());
    for (auto* segment : type->segments) {
        result.segments.push_back({build(segment->name), buildList(segment->generics), isEmpty(segment->generics)});
    }
    return result;
}

ast::Type TreeBuilder::build(Rules::TypeContext* type) {
    if (kindOf(type->start) == TokenKind::Void) fail(type->start, "only a method's result can be 'void'");
    for (auto* segment : type->segments) {
        if (isEmpty(segment->generics)) fail(segment->generics->start, "'<>' can only follow 'new'");
    }
    return anyType(type);
}

ast::Type TreeBuilder::tested(ast::Type type) {
    if (type.kind != ast::Type::Kind::Inferred) testedTypes_.push_back(type);
    return type;
}

/// Perhaps `var`.
ast::Type TreeBuilder::variableType(Rules::TypeContext* type) {
    if (type->start == type->stop && source_.textOf(tokenOf(type->start)) == "var") {
        return {.position = position(type->start)};
    }
    return build(type);
}

ast::Type TreeBuilder::build(Rules::TypeArgumentContext* argument) {
    if (argument->exact) return build(argument->exact);
    ast::Type result{.kind = ast::Type::Kind::Wildcard, .position = position(argument->wildcard)};
    if (argument->bound) {
        const bool extends = kindOf(argument->variance) == TokenKind::Extends;
        result.kind = extends ? ast::Type::Kind::WildcardExtends : ast::Type::Kind::WildcardSuper;
        result.bound.push_back(build(argument->bound));
    }
    return result;
}

ast::TypeParameter TreeBuilder::build(Rules::TypeParameterContext* parameter) {
    return {build(parameter->name), buildList(parameter->bounds)};
}

std::uint8_t TreeBuilder::countDimensions(Handle where, std::size_t count) const {
    if (count > maxArrayDimensions) fail(where, fmt::format("an array has at most {} dimensions", maxArrayDimensions));
    return static_cast<std::uint8_t>(count);
}

void TreeBuilder::addBrackets(ast::Type& type, Rules::TrailingBracketsContext* brackets) const {
    if (brackets) type.dimensions = countDimensions(brackets->start, type.dimensions + brackets->list.size());
}

// Classes

ast::ClassDeclaration TreeBuilder::buildClass(Rules::ModifiersContext* modifiers,
                                              Rules::ClassDeclarationContext* declaration) {
    const Descent descent(*this, declaration->name);
    ast::ClassDeclaration result{.kind = classKind(kindOf(declaration->kind)),
                                 .modifiers = build(modifiers),
                                 .name = build(declaration->name),
                                 .typeParameters = buildList(declaration->generics),
                                 .permitted = buildList(declaration->permitted),
                                 .components = build(declaration->components),
                                 .constants = buildAll(declaration->constants)};
    for (std::size_t i = 0; i < result.components.size(); ++i) {
        if (std::ranges::count(methodsOfObject, result.components[i].name.text) > 0)
            fail(declaration->components->list[i]->start, "a component cannot have the name of a method of Object");
    }
    addSupertypes(result, declaration);
    addMembers(result, declaration->content ? declaration->content->members : declaration->members);
    return result;
}

void TreeBuilder::addSupertypes(ast::ClassDeclaration& result, Rules::ClassDeclarationContext* declaration) {
    if (result.kind == ast::ClassKind::Interface || result.kind == ast::ClassKind::Annotation) {
        if (declaration->implemented) fail(declaration->implemented->start, "an interface uses 'extends' for this");
        result.interfaces = buildList(declaration->extended);
        return;
    }
    if (declaration->extended) {
        const auto& extended = declaration->extended->list;
        if (extended.size() > 1) fail(extended[1]->start, "a class can extend only one class");
        result.superclass = build(extended.front());
    }
    result.interfaces = buildList(declaration->implemented);
}

ast::ClassDeclaration TreeBuilder::build(Rules::ClassBodyContext* anonymous) {
    const Descent descent(*this, anonymous->start);
    ast::ClassDeclaration result{.name = {.position = position(anonymous->start)}};
    addMembers(result, anonymous->members);
    return result;
}

ast::EnumConstant TreeBuilder::build(Rules::EnumConstantContext* constant) {
    return {build(constant->name), buildList(constant->passed), buildBoxed(constant->content)};
}

void TreeBuilder::addMembers(ast::ClassDeclaration& owner, const std::vector<Rules::MemberContext*>& members) {
    owner.methods.reserve(members.size());
    for (auto* member : members) {
        if (member->deferred) {
            owner.methods.push_back(deferredMethod(owner, tokenOf(member->deferred)));
        } else if (member->function) {
            owner.methods.push_back(buildMethod(owner, member));
        } else if (member->fields) {
            if (variableType(member->fields->declared).kind == ast::Type::Kind::Inferred) {
                fail(member->fields->start, "a field cannot be declared with 'var'");
            }
            owner.state.emplace_back(buildVariables(member->flags, member->fields));
        } else if (member->nested) {
            owner.classes.push_back(buildClass(member->flags, member->nested));
        } else if (member->initializer) {
            const ast::Modifiers modifiers = build(member->flags);
            const bool isStatic = modifiers.has(ast::Modifier::Static);
            if (member->flags->words.size() > (isStatic ? 1U : 0U)) fail(member->start, "a block can only be 'static'");
            owner.state.emplace_back(ast::Initializer{position(member->start), isStatic, build(member->initializer)});
        }
    }
}

// Members

ast::Method TreeBuilder::buildMethod(const ast::ClassDeclaration& owner, Rules::MemberContext* member) {
    auto* const method = member->function;
    ast::Method result{.name = build(method->name), .hasBody = method->code != nullptr};
    if (!method->result) {
        if (result.name.text != owner.name.text) fail(method->name, "this method needs a result type, or 'void'");
        if (!method->code) fail(method->stop, "a constructor needs a body");
        result.kind = method->formals ? ast::Method::Kind::Constructor : ast::Method::Kind::CompactConstructor;
    }
    if (!method->formals && (method->result || owner.kind != ast::ClassKind::Record)) {
        source_.fail(tokenOf(method->name).end, "expected '(' after this name");
    }
    result.definition = ast::Lazy(buildDefinition(member->flags, method));
    return result;
}

/// No model gives a method the name of its class.
ast::Method TreeBuilder::deferredMethod(const ast::ClassDeclaration& owner, const Token& method) {
    const Token name = Lexer(source_, method.partner).next();
    ast::Method result{.name = {nameOf(source_.textOf(name)), source_.position(name.begin)},
                       .hasBody = source_.textOf(method).ends_with('}')};
    if (result.name.text == owner.name.text) result.kind = ast::Method::Kind::Constructor;
    result.definition = ast::Lazy<ast::MethodDefinition>(
        [&source = source_, at = method.begin] { return parseDeferredMethod(source, at); });
    return result;
}

ast::MethodDefinition TreeBuilder::buildDefinition(Rules::ModifiersContext* modifiers, Rules::MethodContext* method) {
    ast::MethodDefinition result{.modifiers = build(modifiers),
                                 .typeParameters = buildList(method->generics),
                                 .parameters = build(method->formals),
                                 .exceptions = buildList(method->exceptions)};
    if (method->result) {
        const bool isVoid = kindOf(method->result->stop) == TokenKind::Void;
        result.result = isVoid ? anyType(method->result) : build(method->result);
        addBrackets(result.result, method->brackets);
    }
    const bool isAbstract = result.modifiers.has(ast::Modifier::Abstract);
    if (isAbstract && result.modifiers.has(ast::Modifier::Static))
        fail(method->name, "a static method cannot be abstract");
    if (!method->result && result.modifiers.has(ast::Modifier::Static))
        fail(method->name, "a constructor cannot be static");
    if (method->code && (isAbstract || result.modifiers.has(ast::Modifier::Native))) {
        fail(method->name, "an abstract or native method has no body");
    }
    if (method->code) result.body = build(method->code);
    return result;
}

ast::Body TreeBuilder::build(Rules::BodyContext* body) {
    if (body->content) return ast::Body(build(body->content));
    return ast::Body([&source = source_, at = tokenOf(body->start).begin] { return parseDeferredBlock(source, at); });
}

std::vector<ast::Parameter> TreeBuilder::build(Rules::ParametersContext* parameters) {
    std::vector<ast::Parameter> result;
    if (!parameters) return result;
    result.reserve(parameters->list.size());
    for (auto* parameter : parameters->list) {
        if (parameter->variadic && parameter != parameters->list.back()) {
            fail(parameter->variadic, "only the last parameter can have '...'");
        }
        if (!parameter->receiver) result.push_back(build(parameter));
    }
    return result;
}

ast::Parameter TreeBuilder::build(Rules::ParameterContext* parameter) {
    ast::Parameter result{build(parameter->flags), variableType(parameter->declared), build(parameter->name),
                          parameter->variadic != nullptr};
    if (result.variadic) result.type.dimensions = countDimensions(parameter->variadic, result.type.dimensions + 1U);
    addBrackets(result.type, parameter->brackets);
    // As in `String @Nullable [] names` and `Map.@Nullable Entry entry`.
    for (auto* annotation : parameter->declared->annotations) {
        result.modifiers.annotations.push_back(build(annotation->name->stop).text);
    }
    return result;
}

ast::Variables TreeBuilder::buildVariables(Rules::ModifiersContext* modifiers, Rules::VariablesContext* variables) {
    ast::Variables result{build(modifiers), variableType(variables->declared), buildAll(variables->list)};
    for (const ast::Declarator& declarator : result.declarators) {
        countDimensions(variables->start, std::size_t{result.type.dimensions} + declarator.dimensions);
    }
    return result;
}

ast::Declarator TreeBuilder::build(Rules::DeclaratorContext* declarator) {
    return {build(declarator->name),
            countDimensions(declarator->name, declarator->brackets ? declarator->brackets->list.size() : 0),
            declarator->elements ? buildBoxed(declarator->elements) : buildBoxed(declarator->value)};
}

} // namespace jhorn::frontend::syntax
