#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"
#include "ir/interpreter/java_text.hpp"

#include <utility>

namespace jhorn::frontend::lowering {

using ir::Operand;

const typed::Expression* unboxed(const typed::Expression* expression) {
    const auto* call = std::get_if<typed::Call>(&expression->node);
    return call != nullptr && isBoxing(*call->method) ? call->arguments.front() : expression;
}

Operand MethodLowering::evaluate(const typed::Call& node) {
    const Method& method = *node.method;
    const ClassSymbol& owner = *method.owner;
    if (method.isNative && owner.binaryName == "jhorn.internal.Native") return callNative(node);
    if (owner.binaryName == "org.sosy_lab.sv_benchmarks.Verifier") {
        // In place, so that an input has the position of the user's call.
        if (method.name == "assume") return assume(node.arguments.front());
        if (method.name.starts_with("nondet") && method.parameters.empty()) return draw(method.result, true);
    }
    if (const std::optional<Operand> result = context_.isOpen ? std::nullopt : expandFormat(node)) return *result;
    if (node.receiver == nullptr) {
        std::vector<Operand> arguments = evaluate(node.arguments);
        if (owner.origin != ir::Origin::Library) code_.initialize(owner);
        return code_.invoke(method, std::move(arguments));
    }
    const Operand receiver = evaluate(node.receiver);
    std::vector<Operand> arguments = evaluate(node.arguments);
    dereference(receiver, node.receiver);
    if (method.isConstructor() && owner.binaryName == "java.lang.Object") return {};
    arguments.insert(arguments.begin(), receiver);
    if (node.isVirtual) return code_.invokeVirtual(method, node.receiver->type, std::move(arguments));
    return code_.invoke(method, std::move(arguments));
}

Operand MethodLowering::callNative(const typed::Call& node) {
    const std::string& name = node.method->name;
    const Type* result = node.method->result;
    if (name == "assume") return assume(node.arguments.front());
    if (name == "clientStep") return noteClientStep(node);
    if (name == "unsupported") {
        const auto& reason = std::get<typed::Literal>(node.arguments.front()->node).value;
        code_.end(ir::Unsupported{ir::toUtf8(std::get<std::u16string>(reason))});
        return ir::null;
    }

    std::vector<Operand> arguments = evaluate(node.arguments);
    if (name == "className") code_.call(context_.routines.checkName(), arguments, std::nullopt);
    if (const std::optional<ir::IntrinsicOp> op = ir::intrinsicNamed(name))
        return code_.intrinsic(*op, irResult(result), std::move(arguments));
    if (name.starts_with("input")) return draw(result, false);
    if (name.starts_with("verifier")) return draw(result, true);
    if (name == "length") return code_.length(arguments.front());
    if (name == "sharesBoxes") return ir::boolean(!context_.options.summarises);
    if (name == "choose") return code_.select(ir::Type::Int, arguments[0], arguments[1], arguments[2]);
    if (name == "thrownByUser") return code_.isBlamed(Culprit::UserThrow);
    if (name == "newArrayLike") return newArrayLike(arguments[0], node.arguments.front()->type, arguments[1]);
    if (name == "cloneObject") return code_.call(context_.routines.cloneObject(), std::move(arguments), ir::Type::Ref);
    if (name == "ignoreFailures" && context_.blame.ignoring != ir::none) {
        code_.append(ir::StoreStatic{context_.blame.ignoring, arguments.front()});
        return {};
    }
    if (name != "halt") return code_.call(context_.functions.of(*node.method), std::move(arguments), irResult(result));
    code_.end(ir::Halt{});
    return ir::null;
}

Operand MethodLowering::noteClientStep(const typed::Call& node) {
    std::vector<Operand> arguments{evaluate(node.arguments.front())};
    for (const Expression* element : std::get<typed::ArrayLiteral>(node.arguments.back()->node).elements) {
        const Expression* value = unboxed(element);
        arguments.push_back(typedAs(evaluate(value), value->type));
    }
    return code_.intrinsic(ir::IntrinsicOp::ClientStep, std::nullopt, std::move(arguments));
}

Operand MethodLowering::draw(const Type* type, bool fromVerifier) {
    const Operand value = code_.emit<ir::Input>(irType(type), fromVerifier);
    return type->isReference() ? code_.assumeNotNull(value) : value;
}

Operand MethodLowering::assume(const Expression* condition, ir::Halt otherwise) {
    Label holds;
    Label violated;
    decide(condition, holds, violated);
    code_.bind(violated);
    code_.end(otherwise);
    code_.bind(holds);
    return {};
}

} // namespace jhorn::frontend::lowering
