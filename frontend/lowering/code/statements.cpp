#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::frontend::lowering {
namespace {

ir::Function functionFor(const Method& method) {
    ir::Function header = headerOf(method);
    // Lambdas, constructors and initialisers hold the user's code even where the compiler declares them.
    header.synthetic =
        method.isSynthetic && method.owner->nesting != ClassSymbol::Nesting::Lambda && !method.name.starts_with('<');
    return header;
}

} // namespace

MethodLowering::MethodLowering(Context& context, const Method& method)
    : context_(context), method_(method), code_(context, functionFor(method), &method) {}

ir::Function MethodLowering::lower() {
    const typed::Body& body = context_.java.body(method_);
    if (!method_.isStatic) receiver_ = code_.assumeNotNull(code_.addParameter(ir::Type::Ref, "this"));
    std::vector<Operand> arguments;
    for (const semantics::Local* parameter : body.parameters) {
        arguments.push_back(code_.addParameter(irType(parameter->type), parameter->name));
        code_.write(slotOf(*parameter), arguments.back());
    }
    roots_.enter(receiver_, body.parameters, arguments);
    execute(body.statement);
    if (irResult(method_.result) && code_.reachable())
        code_.end(ir::Unsupported{describe(method_) + " ends without a result"});
    roots_.leave({});
    code_.returnValue({});
    return code_.finish();
}

void MethodLowering::execute(const typed::Statement* statement) {
    if (statement == nullptr) return;
    if (!code_.reachable()) {
        listSkippedAsserts(statement);
        return;
    }
    code_.position = statement->position;
    const std::size_t depth = roots_.depth();
    std::visit([this](const auto& node) { execute(node); }, statement->node);
    if (!std::holds_alternative<typed::Declare>(statement->node) &&
        !std::holds_alternative<typed::Block>(statement->node))
        roots_.closeScope(depth);
}

void MethodLowering::execute(const typed::Block& node) {
    for (const typed::Statement* statement : node.statements) execute(statement);
}

void MethodLowering::execute(const typed::Declare& node) {
    const Operand value = node.value != nullptr ? evaluate(node.value) : ir::constant(irType(node.local->type), 0);
    code_.write(slotOf(*node.local), value);
    if (context_.isOpen && node.local->name.empty()) temporaries_[node.local] = node.value;
    roots_.declare(*node.local, slotOf(*node.local));
}

void MethodLowering::execute(const typed::Evaluate& node) {
    evaluate(node.expression);
}

void MethodLowering::execute(const typed::If& node) {
    Label whenTrue;
    Label whenFalse;
    Label end;
    decide(node.condition, whenTrue, whenFalse);
    code_.bind(whenTrue);
    execute(node.whenTrue);
    if (node.whenFalse != nullptr) code_.jump(end);
    code_.bind(whenFalse);
    execute(node.whenFalse);
    code_.bind(end);
}

void MethodLowering::execute(const typed::Loop& node) {
    const ir::Position position = code_.position;
    Label end;
    const auto test = [&] {
        Label again;
        decide(node.condition, again, end);
        code_.bind(again);
    };
    code_.openLoop();
    if (node.testsFirst) test();
    execute(node.body);
    execute(node.update);
    if (!node.testsFirst) test();
    code_.position = position;
    code_.closeLoop();
    code_.bind(end);
}

void MethodLowering::execute(const typed::Switch& node) {
    std::vector<Label> bodies(node.cases.size());
    Label end;
    Label* otherwise = &end;
    for (std::size_t i = 0; i < node.cases.size(); ++i) {
        if (node.cases[i].test == nullptr) {
            otherwise = &bodies[i];
            continue;
        }
        Label next;
        decide(node.cases[i].test, bodies[i], next);
        code_.bind(next);
    }
    code_.jump(*otherwise);
    for (std::size_t i = 0; i < node.cases.size(); ++i) {
        code_.bind(bodies[i]);
        execute(node.cases[i].body);
    }
    code_.bind(end);
}

void MethodLowering::execute(const typed::Labeled& node) {
    Enclosure& enclosure = enclosures_.emplace_back(Enclosure{node.label});
    execute(node.body);
    code_.bind(enclosure.end);
    enclosures_.pop_back();
}

void MethodLowering::execute(const typed::Break& node) {
    leave(node.label, {});
}

void MethodLowering::execute(const typed::Return& node) {
    const ir::Position position = code_.position;
    const Operand result = node.value != nullptr ? evaluate(node.value) : Operand{};
    code_.position = position;
    leave(std::nullopt, result);
}

void MethodLowering::leave(Destination destination, Operand result) {
    if (!code_.reachable()) return;
    for (auto enclosure = enclosures_.rbegin(); enclosure != enclosures_.rend(); ++enclosure) {
        if (enclosure->label) {
            if (enclosure->label != destination) continue;
            code_.jump(enclosure->end);
            return;
        }
        std::vector<Detour>& detours = enclosure->detours;
        auto detour =
            enclosure->keepsExitsApart ? detours.end() : std::ranges::find(detours, destination, &Detour::destination);
        if (detour == detours.end()) detour = detours.insert(detour, {destination, {}});
        if (!destination) code_.write(enclosure->result, result);
        code_.jump(detour->label);
        return;
    }
    if (destination) throw ir::InternalError("a jump without a target in " + describe(method_));
    roots_.leave(result);
    code_.returnValue(result);
}

} // namespace jhorn::frontend::lowering
