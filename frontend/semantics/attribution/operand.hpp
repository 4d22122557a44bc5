#pragma once

// Expressions whose meaning depends on the type that is expected of them (JLS 15.2, poly expressions).
//
// Attribution goes up the tree once and does all that needs no target; what remains is held as an `Operand`.
// Overload resolution asks operands whether they fit, which only adds bounds to inference variables and can be undone.
// When the target is known, the operand is completed. So no expression, and no lambda body, is attributed twice.

#include "frontend/semantics/attribution/tree_builder.hpp"
#include "frontend/semantics/classes/members.hpp"
#include "frontend/semantics/classes/scope.hpp"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace jhorn::frontend::semantics {

struct Invocation;
struct Function;
struct Choice;

struct Operand {
    std::variant<Value, Invocation*, Function*, Choice*> form;
    Position position;
    ast::Extent extent;

    static Operand of(Value value) { return {value, value.tree->position, value.tree->extent}; }

    template <typename Form>
    [[nodiscard]] Form* as() const {
        const auto* pointer = std::get_if<Form*>(&form);
        return pointer ? *pointer : nullptr;
    }
    [[nodiscard]] const Value* value() const { return std::get_if<Value>(&form); }
};

using Operands = std::vector<Operand>;

inline Operands operandsOf(const std::vector<Value>& values) {
    Operands result;
    for (const Value& value : values) result.push_back(Operand::of(value));
    return result;
}

/// One problem of inference, beyond the bounds that its variables hold themselves.
struct Constraints {
    /// A function that must fit its target once the types of its parameters are known.
    struct Deferred {
        Function* function;
        const Type* target;
    };

    TypeList unknowns;
    std::vector<Deferred> deferred;
    std::vector<Invocation*> nested;
};

/// The overload that a call uses.
struct Selection {
    Signature signature;
    bool packs = false; ///< Whether the last arguments go into an array.

    [[nodiscard]] const Type* parameter(std::size_t index) const {
        const bool isPacked = packs && index + 1 >= signature.parameters.size();
        return isPacked ? signature.parameters.back()->element : signature.parameters[index];
    }
};

/// A call or `new` whose overload is chosen, but whose type arguments may depend on its target.
struct Invocation {
    /// Makes the expression from its converted arguments and its type.
    using Build = std::function<Value(typed::Expressions, const Type*)>;

    Selection selection; ///< With inference variables for its type parameters.
    Operands arguments;
    Build build;
    Constraints constraints;
    Position position;
    bool isSolved = false;
};

/// A conditional or switch expression, each of whose results is converted to the target.
struct Choice {
    Operands results;
    std::function<Value(const std::vector<Value>&, const Type*)> build;
};

/// A lambda or a method reference.
struct Function {
    Position position;
    const ClassSymbol* creator = nullptr; ///< The frame in which it is evaluated.
    Scope scope;                          ///< Its frame is the closure class.

    const ast::Lambda* lambda = nullptr;
    bool isExplicit = false; ///< Whether the lambda states its parameters' types.
    bool mayBeVoid = true;
    bool mayHaveValue = true;

    const ast::MethodReference* reference = nullptr;
    const Type* site = nullptr;    ///< The type in which the method is looked for.
    std::optional<Value> receiver; ///< Of `expression::method`.
    const Field* receiverField = nullptr;
    std::optional<Signature> exact; ///< If only one method can be meant.

    /// It is opened, that is its body is attributed, as soon as its parameters' types are known.
    bool isOpen = false;
    std::vector<const Local*> parameters;
    Code block = nullptr; ///< Null if the body is an expression, which is then the only result.
    Operands results;
    std::vector<typed::Return*> returns; ///< Of a block, one for each result.

    /// Whether its type can be checked only after inference has fixed its parameters' types.
    [[nodiscard]] bool isImplicit() const { return lambda ? !isExplicit : !exact; }
};

} // namespace jhorn::frontend::semantics
