// What statements and terminators read, define and lead to, so that passes need not know every kind.
#pragma once

#include "ir/program.hpp"

#include <functional>
#include <span>

namespace jhorn::ir {

/// Makes one visitor from a lambda for each alternative.
template <class... Cases>
struct Match : Cases... {
    using Cases::operator()...;
};

void forEachOperand(Operation& operation, const std::function<void(Operand&)>& visit);
void forEachOperand(const Operation& operation, const std::function<void(const Operand&)>& visit);

/// Includes the arguments of its edges.
void forEachOperand(Terminator& terminator, const std::function<void(Operand&)>& visit);
void forEachOperand(const Terminator& terminator, const std::function<void(const Operand&)>& visit);

void forEachOperand(Block& block, const std::function<void(Operand&)>& visit);
void forEachOperand(const Block& block, const std::function<void(const Operand&)>& visit);

std::span<VariableId> resultsOf(Operation& operation);
std::span<const VariableId> resultsOf(const Operation& operation);

/// The edges of a Jump or Branch. A Call has successors but no edges.
template <class AnyTerminator, class Visit>
void forEachEdge(AnyTerminator& terminator, const Visit& visit) {
    if (auto* jump = std::get_if<Jump>(&terminator)) {
        visit(jump->edge);
    } else if (auto* branch = std::get_if<Branch>(&terminator)) {
        visit(branch->ifTrue);
        visit(branch->ifFalse);
    }
}

template <class AnyTerminator, class Visit>
void forEachSuccessor(AnyTerminator& terminator, const Visit& visit) {
    if (auto* call = std::get_if<Call>(&terminator)) {
        visit(call->returned);
        if (call->threw != none) visit(call->threw);
    } else {
        forEachEdge(terminator, [&](auto& edge) { visit(edge.target); });
    }
}

} // namespace jhorn::ir
