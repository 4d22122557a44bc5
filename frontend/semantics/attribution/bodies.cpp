// Whole bodies: methods, constructors and initialisers.

#include "frontend/semantics/attribution/attributor.hpp"
#include "frontend/semantics/attribution/definite_assignment.hpp"
#include "frontend/semantics/mistake.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

const ast::Expression* leadingConstructorCall(std::span<const ast::Statement> statements) {
    const auto* first = statements.empty() ? nullptr : std::get_if<ast::ExpressionStatement>(&statements.front().node);
    const bool isCall = first && std::holds_alternative<ast::ConstructorCall>(first->expression->node);
    return isCall ? first->expression.get() : nullptr;
}

} // namespace

const typed::Body& Attributor::define(const Method& method, typed::Body body) {
    if (method.owner->origin == ir::Origin::User && !classes_.isOpen()) unchecked_.push_back(&method);
    return bodies_[&method] = std::move(body);
}

const typed::Body& Attributor::body(const Method& method) {
    if (const auto known = bodies_.find(&method); known != bodies_.end()) return known->second;
    const Changed depth(depth_, depth_ + 1);
    const Changed doubt(isDoubtful_, false);
    if (depth_ == 1) captures_.forgetCreations();
    const typed::Body& result = define(method, makeBody(method));
    if (depth_ > 1) return result;
    captures_.completeCreations();
    for (const Method* done : std::exchange(unchecked_, {})) {
        if (const Tree use = findUnassignedUse(bodies_.at(done))) {
            bodies_.erase(&method); // So that the mistake is found again, if this caller goes on.
            classes_.fail(use->position, fmt::format("variable {} might not have been initialised",
                                                     std::get<typed::LocalAccess>(use->node).local->name));
        }
    }
    return result;
}

typed::Body Attributor::makeBody(const Method& method) {
    if (!method.isModelled) {
        return {unnamedParameters(method),
                guarded(method.position, [&]() -> Code { throw Undecided(missingModel(method)); })};
    }
    if (method.isAbstract || method.isNative) throw ir::InternalError(describe(method) + " has no body");
    if (method.name == "<clinit>") return {{}, initializers(*method.owner, true)};
    if (method.isConstructor()) return constructorBody(method);
    return method.declaration ? writtenBody(method) : implicitBody(method);
}

/// What we cannot type, and any mistake that is not the user's, stops only the runs that get there.
Code Attributor::guarded(Position position, const std::function<Code()>& attribute) {
    std::string reason;
    try {
        return attribute();
    } catch (const Undecided& undecided) {
        reason = undecided.what();
    } catch (const Mistake& mistake) {
        if (mistake.origin == ir::Origin::User) throw;
        reason = "library code cannot be typed: " + mistake.cause;
    }
    const Value stop = trees_.unsupported(position, primitive(TypeKind::Void), {}, std::move(reason));
    return trees_.statement(position, typed::Evaluate{stop.tree}, false);
}

void Attributor::guardedStatements(std::span<const ast::Statement> statements, Scope& scope, typed::Statements& out) {
    for (const ast::Statement& syntax : statements) {
        const Code failure = guarded(syntax.position, [&]() -> Code {
            statement(syntax, scope, out);
            return nullptr;
        });
        if (!failure) continue;
        out.push_back(failure);
        return;
    }
}

Locals Attributor::declareParameters(const std::vector<ast::Parameter>& parameters, const TypeList& types,
                                     Scope& scope) {
    Locals locals;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        Local& local = declareLocal(parameters[i].name, types[i], scope);
        local.isFinal = parameters[i].modifiers.has(ast::Modifier::Final);
        locals.push_back(&local);
    }
    return locals;
}

Locals Attributor::unnamedParameters(const Method& method) {
    Locals locals;
    for (const Type* type : method.parameters)
        locals.push_back(&trees_.newLocal("", type, method.position, *method.owner));
    return locals;
}

typed::Body Attributor::writtenBody(const Method& method) {
    Scope scope = *method.scope;
    const ast::MethodDefinition& definition = method.declaration->definition.get();
    const Locals parameters = declareParameters(definition.parameters, method.genericParameters, scope);
    Routine routine{.result = method.genericResult, .isMethod = true};
    const Changed current(routine_, &routine);
    const ast::Block& block = definition.body.get();
    typed::Statements steps;
    guardedStatements(block.statements, scope, steps);
    const Code code = trees_.block(method.position, std::move(steps));
    if (code->completes && method.result->kind != TypeKind::Void) {
        classes_.fail(block.end, fmt::format("{} can end without returning a value", method.name));
    }
    return {parameters, code};
}

/// Stores what a local superclass captures.
Code Attributor::superCaptures(const ClassSymbol& symbol, Position position) {
    typed::Statement* stores = trees_.statement(position, typed::Block{});
    const ClassSymbol& super = *classes_.direct(symbol).superclass;
    if (super.nesting != ClassSymbol::Nesting::Local) return stores;
    captures_.noteCreation(super, symbol, position, [=, this, &symbol](const Field& field, Tree value) {
        const Value target = trees_.field(position, captures_.instance(symbol, symbol, position).tree, field);
        std::get<typed::Block>(stores->node).statements.push_back(trees_.assign(target.tree, value));
    });
    return stores;
}

Code Attributor::constructorCall(const ast::ConstructorCall& call, Position position, Scope scope) {
    scope.isBeforeSuper = true;
    const ClassSymbol& symbol = *scope.owner;
    const ClassSymbol* called = call.isSuper ? classes_.direct(symbol).superclass : &symbol;
    // `Object` and `Record` have nothing to construct, and the fields of `Enum` are preset.
    const bool isTrivial =
        call.isSuper && (!called || called->erased == types_.object() || symbol.kind != ast::ClassKind::Class);
    if (isTrivial && call.arguments.empty()) return trees_.block(position, {});

    typed::Statements steps;
    const auto self = [=, this, &symbol] { return captures_.instance(symbol, symbol, position); };
    if (call.isSuper) steps.push_back(superCaptures(symbol, position));
    if (call.isSuper && isInnerMember(*called)) {
        Value outer = call.outer ? valueAs(*call.outer, called->owner->erased, scope)
                                 : outerFor(*called, symbol.owner, position, scope);
        if (call.outer) outer = trees_.checkNotNull(position, outer);
        steps.push_back(
            trees_.assign(trees_.field(position, self().tree, captures_.outerField(*called)).tree, outer.tree));
    }
    Operands arguments = operands(call.arguments, scope);
    const auto selection =
        selectOrFail(constructors(classes_.asSuper(self().type, *called), false), arguments, symbol, position, true);
    const auto build = [&](typed::Expressions converted, const Type* /*result*/) {
        return makeCall(*selection->signature.method, self().tree, std::move(converted), false, position);
    };
    const Value made =
        selection ? standalone(invoke(*selection, std::move(arguments), position, build))
                  : unknownCall(called->erased, "<init>", self().tree, arguments, position, primitive(TypeKind::Void));
    steps.push_back(trees_.evaluate(made.tree));
    return trees_.block(position, std::move(steps));
}

typed::Body Attributor::constructorBody(const Method& constructor) {
    const ClassSymbol& symbol = *constructor.owner;
    const ast::Method* declaration = constructor.declaration;
    const bool isFull = declaration && declaration->kind == ast::Method::Kind::Constructor;
    Scope scope = declaration ? *constructor.scope : classes_.bodyScope(symbol, false);
    const Locals parameters =
        declareParameters(isFull ? declaration->definition.get().parameters : symbol.declaration->components,
                          constructor.genericParameters, scope);
    Routine routine{.result = isFull ? constructor.result : nullptr};
    const Changed current(routine_, &routine);

    std::span<const ast::Statement> statements;
    if (declaration) statements = declaration->definition.get().body.get().statements;
    static const ast::ConstructorCall implicitCall{.isSuper = true};
    const ast::Expression* written = leadingConstructorCall(statements);
    const ast::ConstructorCall& call = written ? std::get<ast::ConstructorCall>(written->node) : implicitCall;
    const Position position = written ? written->position : constructor.position;
    typed::Statements steps{guarded(position, [&] { return constructorCall(call, position, scope); })};
    if (call.isSuper) steps.push_back(instanceInitializers(symbol));
    typed::Statements own;
    guardedStatements(statements.subspan(written ? 1 : 0), scope, own);
    steps.push_back(trees_.block(position, std::move(own)));
    for (std::size_t i = 0; !isFull && i < parameters.size(); ++i) {
        const Tree self = captures_.instance(symbol, symbol, position).tree;
        const Value field = trees_.field(position, self, *members_.declaredField(symbol, parameters[i]->name));
        steps.push_back(trees_.assign(field.tree, trees_.read(position, *parameters[i]).tree));
    }
    return {parameters, trees_.block(constructor.position, std::move(steps))};
}

/// Those of the group that need code to initialise them, if the group is static or not as asked.
std::vector<const Field*> Attributor::initializedFields(const ClassSymbol& symbol, const ast::Variables& group,
                                                        bool isStatic) {
    std::vector<const Field*> fields;
    if ((symbol.isInterface() || group.modifiers.has(ast::Modifier::Static)) != isStatic) return fields;
    for (const ast::Declarator& declarator : group.declarators) {
        if (!declarator.initializer) continue;
        const Field* field = members_.declaredField(symbol, declarator.name.text);
        if (!isStatic || !constantValue(*field).value) fields.push_back(field);
    }
    return fields;
}

Code Attributor::initializers(const ClassSymbol& symbol, bool isStatic) {
    const Scope scope = classes_.bodyScope(symbol, isStatic);
    typed::Statements steps;
    const auto add = [&](Position position, const std::function<Code()>& attribute) {
        Routine routine;
        const Changed current(routine_, &routine);
        const Changed doubt(isDoubtful_, false);
        steps.push_back(guarded(position, attribute));
    };
    for (const ast::EnumConstant& constant : symbol.declaration->constants) {
        if (isStatic) add(constant.name.position, [&] { return enumConstant(constant, scope); });
    }
    for (const auto& state : symbol.declaration->state) {
        if (const auto* block = std::get_if<ast::Initializer>(&state)) {
            if (block->isStatic != isStatic) continue;
            add(block->position, [&] { return statements(block->body.get().statements, block->position, scope); });
            continue;
        }
        for (const Field* field : initializedFields(symbol, std::get<ast::Variables>(state), isStatic)) {
            add(field->position, [&] {
                const Tree self = isStatic ? nullptr : captures_.instance(symbol, symbol, field->position).tree;
                return trees_.assign(trees_.field(field->position, self, *field).tree,
                                     valueAs(*field->declarator->initializer, field->genericType, scope).tree);
            });
        }
    }
    return trees_.block(symbol.position, std::move(steps));
}

Code Attributor::instanceInitializers(const ClassSymbol& symbol) {
    Code& known = instanceInitializers_[&symbol];
    if (!known) known = initializers(symbol, false);
    return known;
}

const Method* Attributor::staticInitializer(const ClassSymbol& symbol) {
    if (const auto known = staticInitializers_.find(&symbol); known != staticInitializers_.end()) return known->second;
    const auto needsCode = [&](const auto& state) {
        const auto* group = std::get_if<ast::Variables>(&state);
        return group ? !initializedFields(symbol, *group, true).empty() : std::get<ast::Initializer>(state).isStatic;
    };
    Method* method = nullptr;
    if (symbol.declaration &&
        (!symbol.declaration->constants.empty() || std::ranges::any_of(symbol.declaration->state, needsCode))) {
        method = &members_.newMethod(symbol, "<clinit>", {}, primitive(TypeKind::Void));
        method->isStatic = true;
    }
    return staticInitializers_[&symbol] = method;
}

/// What a class captures must be known where it is created, so all its code is attributed with the code around it.
void Attributor::attributeAllOf(const ClassSymbol& local) {
    if (local.isStatic) return;
    for (const Method* method : members_.modelledMethods(local)) {
        if (!method->isAbstract && !method->isNative && !method->isStatic) body(*method);
    }
    for (const ast::ClassDeclaration& member : local.declaration->classes) {
        attributeAllOf(*classes_.findMember(local, member.name.text));
    }
}

} // namespace jhorn::frontend::semantics
