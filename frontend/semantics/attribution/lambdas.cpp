// Lambdas (JLS 15.27), and the closure class that a lambda or a method reference becomes.

#include "frontend/semantics/attribution/attributor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace jhorn::frontend::semantics {
namespace {

/// Finds the kinds of `return` in a lambda's block, which tell overloads apart before the block can be typed.
struct ReturnFinder {
    bool withValue = false;
    bool withoutValue = false;

    void in(const ast::StatementPtr& statement) {
        if (statement) in(*statement);
    }
    void in(const std::vector<ast::Statement>& statements) {
        for (const ast::Statement& statement : statements) in(statement);
    }
    void in(const ast::Block& block) { in(block.statements); }
    void in(const ast::Statement& statement) {
        std::visit([&](const auto& node) { visit(node); }, statement.node);
    }

    void visit(const ast::Block& block) { in(block); }
    void visit(const ast::Return& node) { (node.value ? withValue : withoutValue) = true; }
    void visit(const ast::If& node) {
        in(node.whenTrue);
        in(node.whenFalse);
    }
    void visit(const ast::Switch& node) {
        for (const ast::SwitchCase& label : node.cases) in(label.body);
    }
    void visit(const ast::Try& node) {
        in(node.body);
        for (const ast::Catch& clause : node.catches) in(clause.body);
        if (node.finally) in(*node.finally);
    }
    void visit(const auto& node) {
        if constexpr (requires { node.body; }) in(node.body);
    }
};

bool plainlyCompletes(const ast::Block& block) {
    if (block.statements.empty()) return true;
    const auto& last = block.statements.back().node;
    const auto* branch = std::get_if<ast::If>(&last);
    return std::holds_alternative<ast::ExpressionStatement>(last) || std::holds_alternative<ast::Variables>(last) ||
           std::holds_alternative<ast::ForEach>(last) || std::holds_alternative<ast::Assert>(last) ||
           (branch && !branch->whenFalse);
}

} // namespace

Function& Attributor::newFunction(Position position, const Scope& scope) {
    Function& function = functions_.emplace_back();
    function.position = position;
    function.creator = scope.frame;
    function.scope = scope;
    function.scope.frame = &classes_.declareUnnamed(nullptr, position, scope);
    return function;
}

Operand Attributor::attribute(const ast::Lambda& lambda, Position position, const Scope& scope) {
    Function& function = newFunction(position, scope);
    function.lambda = &lambda;
    if (lambda.value) {
        function.mayBeVoid = canBeStatement(*lambda.value);
    } else {
        ReturnFinder returns;
        returns.in(lambda.body);
        function.mayBeVoid = !returns.withValue;
        function.mayHaveValue = returns.withValue || (!returns.withoutValue && !plainlyCompletes(lambda.body));
    }
    function.isExplicit = lambda.parameters.empty() || lambda.parameters[0].type.kind != ast::Type::Kind::Inferred;
    if (function.isExplicit) {
        TypeList parameters;
        for (const ast::Parameter& parameter : lambda.parameters)
            parameters.push_back(classes_.resolve(parameter.type, scope));
        open(function, parameters);
        if (function.block && function.results.empty()) function.mayHaveValue &= !function.block->completes;
    }
    return {&function};
}

/// JLS 9.9 and 18.5.3.
const Type* Attributor::withoutWildcards(const Type* target, const Method& method, const Function& function) {
    const TypeList& variables = classes_.typeParameters(*target->symbol);
    const TypeList declared = members_.signature(classes_.thisType(*target->symbol), method).parameters;
    TypeList arguments = target->arguments;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Type* wildcard = arguments[i];
        if (wildcard->kind != TypeKind::Wildcard) continue;
        const auto use = static_cast<std::size_t>(std::ranges::find(declared, variables[i]) - declared.begin());
        const Type* bound = variables[i]->variable->upper;
        if (mentions(bound, variables)) bound = types_.erasure(bound);
        if (function.isExplicit && use < std::min(declared.size(), function.parameters.size())) {
            arguments[i] = function.parameters[use]->genericType;
        } else if (wildcard->upper) {
            arguments[i] =
                isProper(wildcard->upper) ? relations_.greatestLowerBound({wildcard->upper, bound}) : wildcard->upper;
        } else {
            arguments[i] = wildcard->lower ? wildcard->lower : bound;
        }
    }
    return types_.classType(*target->symbol, std::move(arguments));
}

std::optional<Attributor::FunctionType> Attributor::functionType(const Type* target, const Function& function) {
    target = types_.instantiate(target);
    for (const Type* part : target->kind == TypeKind::Intersection ? target->arguments : TypeList{target}) {
        const Method* method = part->symbol ? members_.functionalMethod(*part->symbol) : nullptr;
        if (!method) continue;
        if (hasWildcards(part)) part = withoutWildcards(part, *method, function);
        return FunctionType{part, members_.signature(part, *method)};
    }
    return std::nullopt;
}

bool Attributor::hasShape(const Function& function, const Signature& signature) {
    if (!function.lambda) return referenceHasArity(function, signature.parameters.size());
    return function.lambda->parameters.size() == signature.parameters.size() &&
           (signature.result->kind == TypeKind::Void ? function.mayBeVoid : function.mayHaveValue);
}

void Attributor::open(Function& function, const TypeList& parameters) {
    if (std::exchange(function.isOpen, true)) return;
    if (!function.lambda) {
        for (const Type* type : parameters) {
            function.parameters.push_back(&trees_.newLocal("", type, function.position, *function.scope.frame));
        }
        function.results.push_back(referencedCall(function));
        return;
    }
    function.parameters = declareParameters(function.lambda->parameters, parameters, function.scope);
    Routine routine{.lambda = &function};
    const Changed current(routine_, &routine);
    if (function.lambda->value) {
        function.results.push_back(operand(*function.lambda->value, function.scope));
    } else {
        function.block = statements(function.lambda->body.statements, function.position, function.scope);
    }
}

Code Attributor::functionBody(Function& function, const Type* result, const Type* erasedResult) {
    if (result->kind == TypeKind::Void) {
        return function.block ? function.block : trees_.evaluate(standalone(function.results.front()).tree);
    }
    if (function.block && function.block->completes) {
        classes_.fail(function.lambda->body.end, "this lambda can end without returning a value");
    }
    for (std::size_t i = 0; i < function.results.size(); ++i) {
        const Tree tree = function.lambda ? checkedAs(assign(function.results[i], result).tree, erasedResult)
                                          : referencedResult(function, result, erasedResult);
        if (!function.block) return trees_.leave(tree->position, tree);
        function.returns[i]->value = tree;
    }
    return function.block;
}

Value Attributor::complete(Function& function, const Type* target) {
    const std::optional<FunctionType> type = functionType(target, function);
    const char* what = function.lambda ? "lambda" : "method reference";
    if (!type && classes_.isOpen()) return unknownFunction(function);
    if (!type)
        mismatch(function.position, fmt::format("a {} needs a functional interface, not {}", what, describe(target)));
    const Signature& signature = type->signature;
    const auto declaresSame = [&](const Local* local, const Type* parameter) {
        return relations_.isSame(local->genericType, parameter);
    };
    if (!hasShape(function, signature) || (function.exact && !constrainExact(function, signature)) ||
        (function.isExplicit && !std::ranges::equal(function.parameters, signature.parameters, declaresSame))) {
        if (classes_.isOpen()) return unknownFunction(function);
        mismatch(function.position,
                 fmt::format("this {} does not fit {}, which takes ({}) and returns {}", what, describe(target),
                             describe(signature.parameters), describe(signature.result)));
    }
    open(function, signature.parameters);

    TypeList supertypes{type->type};
    for (const Type* part : target->kind == TypeKind::Intersection ? target->arguments : TypeList{}) {
        if (part->symbol && part->symbol->isInterface() && part->symbol != type->type->symbol)
            supertypes.push_back(part);
    }
    return {closure(function, signature, std::move(supertypes)).tree, target};
}

Value Attributor::closure(Function& function, const Signature& signature, TypeList supertypes) {
    const ClassSymbol& symbol = *function.scope.frame;
    classes_.setSupertypes(symbol, std::move(supertypes));
    Method& method = members_.newMethod(symbol, signature.method->name, signature.parameters, signature.result);
    method.parameters = signature.method->parameters;
    method.result = signature.method->result;
    method.isSynthetic = function.lambda == nullptr;
    defineClosureMethod(method, function.parameters, functionBody(function, signature.result, method.result));
    Members::install(method);

    std::vector<typed::Preset> presets;
    if (function.receiver) presets.push_back({function.receiverField, function.receiver->tree});
    return makeNew(symbol.erased, nullptr, {}, std::move(presets), function.position, *function.creator);
}

/// The method has the interface's erased parameters, and casts them to those of the function.
void Attributor::defineClosureMethod(const Method& method, Locals parameters, Code code) {
    typed::Statements steps;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Local& declared = *parameters[i];
        if (declared.type == method.parameters[i]) continue;
        parameters[i] = &trees_.newLocal("", method.parameters[i], declared.position, *method.owner);
        steps.push_back(
            trees_.declare(declared, checkedAs(trees_.read(declared.position, *parameters[i]).tree, declared.type)));
    }
    steps.push_back(code);
    define(method, {std::move(parameters), trees_.block(method.position, std::move(steps))});
}

} // namespace jhorn::frontend::semantics
