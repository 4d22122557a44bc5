#include "ir/traversal.hpp"

namespace jhorn::ir {
namespace {

template <class Visit>
void visitAll(std::vector<Operand>& operands, const Visit& visit) {
    for (Operand& operand : operands) visit(operand);
}

/// The constant overloads share the mutable ones' case analysis; their visitors cannot write.
template <class T>
T& unconst(const T& value) {
    return const_cast<T&>(value);
}

template <class Visit>
void visitOperands(Operation& operation, const Visit& visit) {
    const auto each = [&](auto&... operands) { (visit(operands), ...); };
    std::visit(Match{
                   [&](Binary& s) { each(s.left, s.right); },
                   [&](Convert& s) { each(s.value); },
                   [&](Select& s) { each(s.condition, s.ifTrue, s.ifFalse); },
                   [&](Input&) {},
                   [&](Intrinsic& s) { visitAll(s.arguments, visit); },
                   [&](New& s) {
                       if (s.length) each(*s.length);
                   },
                   [&](Length& s) { each(s.object); },
                   [&](InstanceOf& s) { each(s.object); },
                   [&](LoadField& s) { each(s.object); },
                   [&](StoreField& s) { each(s.object, s.value); },
                   [&](LoadElement& s) { each(s.array, s.index); },
                   [&](StoreElement& s) { each(s.array, s.index, s.value); },
                   [&](LoadStatic&) {},
                   [&](StoreStatic& s) { each(s.value); },
                   [&](Pull& s) { visitAll(s.keys, visit); },
                   [&](Push& s) {
                       visitAll(s.keys, visit);
                       visitAll(s.values, visit);
                   },
                   [&](Havoc&) {},
                   [&](Query& s) { each(s.root, s.value); },
               },
               operation);
}

template <class Visit>
void visitOperands(Terminator& terminator, const Visit& visit) {
    std::visit(Match{
                   [&](Halt&) {},
                   [&](Jump& t) { visitAll(t.edge.arguments, visit); },
                   [&](Branch& t) {
                       visit(t.condition);
                       visitAll(t.ifTrue.arguments, visit);
                       visitAll(t.ifFalse.arguments, visit);
                   },
                   [&](Call& t) { visitAll(t.arguments, visit); },
                   [&](Return& t) { visitAll(t.values, visit); },
                   [&](Throw& t) { visitAll(t.values, visit); },
                   [&](Fail& t) {
                       for (Shown& shown : t.shown) visit(shown.value);
                   },
                   [&](Unsupported&) {},
               },
               terminator);
}

template <class Visit>
void visitOperands(Block& block, const Visit& visit) {
    for (Statement& statement : block.statements) visitOperands(statement.operation, visit);
    visitOperands(block.terminator, visit);
}

} // namespace

void forEachOperand(Operation& operation, const std::function<void(Operand&)>& visit) {
    visitOperands(operation, visit);
}

void forEachOperand(Terminator& terminator, const std::function<void(Operand&)>& visit) {
    visitOperands(terminator, visit);
}

void forEachOperand(Block& block, const std::function<void(Operand&)>& visit) {
    visitOperands(block, visit);
}

std::span<VariableId> resultsOf(Operation& operation) {
    return std::visit(
        [](auto& s) -> std::span<VariableId> {
            if constexpr (requires { s.results; })
                return s.results;
            else if constexpr (requires { s.result; })
                return {&s.result, s.result == none ? 0U : 1U};
            else
                return {};
        },
        operation);
}

void forEachOperand(const Operation& operation, const std::function<void(const Operand&)>& visit) {
    visitOperands(unconst(operation), visit);
}

void forEachOperand(const Terminator& terminator, const std::function<void(const Operand&)>& visit) {
    visitOperands(unconst(terminator), visit);
}

void forEachOperand(const Block& block, const std::function<void(const Operand&)>& visit) {
    visitOperands(unconst(block), visit);
}

std::span<const VariableId> resultsOf(const Operation& operation) {
    return resultsOf(unconst(operation));
}

} // namespace jhorn::ir
