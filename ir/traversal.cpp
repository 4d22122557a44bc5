#include "ir/traversal.hpp"

namespace jhorn::ir {
namespace {

using Visit = std::function<void(Operand&)>;

void visitAll(std::vector<Operand>& operands, const Visit& visit) {
    for (Operand& operand : operands) visit(operand);
}

/// The constant overloads share the mutable ones' case analysis; their visitors cannot write.
template <class T>
T& unconst(const T& value) {
    return const_cast<T&>(value);
}

} // namespace

void forEachOperand(Operation& operation, const Visit& visit) {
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

void forEachOperand(Terminator& terminator, const Visit& visit) {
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

void forEachOperand(Block& block, const Visit& visit) {
    for (Statement& statement : block.statements) forEachOperand(statement.operation, visit);
    forEachOperand(block.terminator, visit);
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

void forEachEdge(Terminator& terminator, const std::function<void(Edge&)>& visit) {
    if (auto* jump = std::get_if<Jump>(&terminator)) visit(jump->edge);
    if (auto* branch = std::get_if<Branch>(&terminator)) {
        visit(branch->ifTrue);
        visit(branch->ifFalse);
    }
}

void forEachSuccessor(Terminator& terminator, const std::function<void(BlockId&)>& visit) {
    forEachEdge(terminator, [&](Edge& edge) { visit(edge.target); });
    if (auto* call = std::get_if<Call>(&terminator)) {
        visit(call->returned);
        if (call->threw != none) visit(call->threw);
    }
}

void forEachOperand(const Operation& operation, const std::function<void(const Operand&)>& visit) {
    forEachOperand(unconst(operation), std::cref(visit));
}

void forEachOperand(const Terminator& terminator, const std::function<void(const Operand&)>& visit) {
    forEachOperand(unconst(terminator), std::cref(visit));
}

void forEachOperand(const Block& block, const std::function<void(const Operand&)>& visit) {
    forEachOperand(unconst(block), std::cref(visit));
}

std::span<const VariableId> resultsOf(const Operation& operation) {
    return resultsOf(unconst(operation));
}

void forEachEdge(const Terminator& terminator, const std::function<void(const Edge&)>& visit) {
    forEachEdge(unconst(terminator), std::cref(visit));
}

void forEachSuccessor(const Terminator& terminator, const std::function<void(BlockId)>& visit) {
    forEachSuccessor(unconst(terminator), std::cref(visit));
}

} // namespace jhorn::ir
