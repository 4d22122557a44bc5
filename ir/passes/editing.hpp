// Small edits that many passes make.
#pragma once

#include "ir/program.hpp"

#include <functional>

namespace jhorn::ir {

/// Values that take the place of variables.
class Substitution {
public:
    void replace(VariableId variable, const Operand& value);
    [[nodiscard]] Operand resolve(Operand operand) const;
    /// Rewrites every use. A temporary that takes a named variable's place takes its name too.
    void applyTo(Function& function) const;

private:
    std::vector<std::optional<Operand>> values_;
};

/// Makes straight-line statements at one source position.
class Emitter {
public:
    Emitter(Function& function, std::vector<Statement>& statements, Position position)
        : function_(function), statements_(statements), position_(position) {}

    void add(Operation operation) { statements_.push_back({std::move(operation), position_}); }
    Operand binary(Operator op, const Operand& left, const Operand& right);
    Operand equal(const Operand& left, const Operand& right) { return binary(Operator::Equal, left, right); }
    Operand select(Type type, const Operand& condition, const Operand& ifTrue, const Operand& ifFalse);
    Operand convert(Type type, const Operand& value);
    Operand havoc(Type type);
    Operand load(const Program& program, StaticId variable);

private:
    Function& function_;
    std::vector<Statement>& statements_;
    Position position_;
};

/// Replaces each statement by what `rewrite` emits for it. `rewrite` must add no blocks.
void rewriteStatements(Function& function, const std::function<void(Operation&, Emitter&)>& rewrite);

/// Gives each edge from a Branch to a join a block of its own, so that code can be placed on any edge.
void splitBranchEdges(Function& function);

/// Removes the elements at the indices that `keep` rejects.
template <class T, class Predicate>
void keepIndices(std::vector<T>& elements, const Predicate& keep) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < elements.size(); ++index) {
        if (!keep(index)) continue;
        if (kept != index) elements[kept] = std::move(elements[index]);
        ++kept;
    }
    elements.erase(elements.begin() + static_cast<std::ptrdiff_t>(kept), elements.end());
}

} // namespace jhorn::ir
