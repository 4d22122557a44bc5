#pragma once

#include "frontend/semantics/symbols.hpp"

#include <array>
#include <deque>
#include <functional>
#include <string>
#include <string_view>

namespace jhorn::frontend::semantics {

struct TypeVariable {
    std::string name;
    const Type* upper = nullptr;
    const Type* lower = nullptr;    ///< Only of a capture, and may be null.
    const Type* captured = nullptr; ///< The wildcard that a capture stands for.

    /// What is known of an inference variable. Its instance may mention other inference variables.
    const Type* instance = nullptr;
    TypeList uppers;
    TypeList lowers;
};

/// Looks through inference variables that have an instance.
const Type* pruned(const Type* type);

/// Appends the inference variables in the type that have no instance yet.
void collectUnknowns(const Type* type, TypeList& unknowns);

/// Whether all inference variables in it have an instance.
bool isProper(const Type* type);

bool mentions(const Type* type, const TypeList& variables);
bool mentionsCapture(const Type* type);
bool hasWildcards(const Type* type);

/// Structural equality, which infers nothing.
bool identical(const Type* left, const Type* right);

std::string describe(const TypeList& types, std::string_view separator = ", ");

/// Makes and owns types, and knows what follows from their structure alone.
class TypeFactory {
public:
    TypeFactory();

    [[nodiscard]] const Type* primitive(TypeKind kind) const { return &primitives_.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] const Type* object() const { return object_; }

    /// Once for each class; `Object` is recognised by its name.
    const Type* newErased(const ClassSymbol& symbol);
    const Type* classType(const ClassSymbol& symbol, TypeList arguments);
    const Type* arrayOf(const Type* element, int dimensions = 1);
    const Type* wildcard(const Type* upper, const Type* lower);
    /// A single part stands for itself.
    const Type* intersection(TypeList parts);
    /// Of kind `Variable` or `Inference`, bounded by `Object`.
    const Type* newVariable(TypeKind kind, std::string_view name);
    /// A fresh variable with the bounds of the wildcard.
    const Type* newCapture(const Type* wildcard);

    const Type* substitute(const Type* type, const TypeList& variables, const TypeList& values);
    /// Replaces inference variables by their instances.
    const Type* instantiate(const Type* type);
    const Type* erasure(const Type* type);
    TypeList erasure(const TypeList& types);

    /// Of a variable or wildcard; any other type is its own.
    const Type* upperBound(const Type* type);
    /// The first upper bound that is no variable.
    const Type* skipVariables(const Type* type);

private:
    const Type* store(Type type);
    const Type* mapParts(const Type* type, const std::function<const Type*(const Type*)>& change);

    std::array<Type, static_cast<std::size_t>(TypeKind::Class)> primitives_;
    const Type* object_ = nullptr;
    std::deque<Type> types_;
    std::deque<TypeVariable> variables_;
};

} // namespace jhorn::frontend::semantics
