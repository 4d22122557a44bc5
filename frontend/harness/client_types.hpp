#pragma once

#include "frontend/harness/related_code.hpp"
#include "frontend/semantics/program.hpp"
#include "frontend/semantics/symbols.hpp"

#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace jhorn::frontend::harness {

using semantics::ClassSymbol;
using semantics::Method;
using semantics::Type;
using semantics::TypeKind;
using semantics::TypeList;

/// Something that a real client could do is beyond the harness.
struct Inexpressible : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Signature {
    TypeList parameters;
    const Type* result = nullptr;
};

/// The types of a client's values. They are concrete, with no type variables or wildcards, so that the client never
/// puts an `Object` into a `Box<String>`; and each exists once, so they are compared by address.
class ClientTypes {
public:
    /// The client lives in `package`.
    ClientTypes(semantics::Program& java, RelatedCode related, std::string package);

    [[nodiscard]] const RelatedCode& related() const { return related_; }
    /// Those of the related classes that are this one or below it.
    const ClassList& subclasses(const ClassSymbol* symbol) { return subclasses_[symbol]; }
    /// Those, and the local and anonymous classes and lambdas. To find these, the first call reads all related code.
    ClassList subclassesWithLocal(const ClassSymbol* symbol);
    [[nodiscard]] const std::string& package() const { return package_; }

    /// A type variable becomes its bound, or an example of it. Throws `Inexpressible` if there is none.
    const Type* concrete(const Type* type) { return concrete(type, 0); }
    const Type* instanceOf(const ClassSymbol& symbol);
    const Type* library(std::string_view qualifiedName);
    /// The type of those instances of `symbol` that are also of type `super`; null if there are none.
    const Type* instanceBelow(const ClassSymbol& symbol, const Type* super);
    const Type* supertype(const Type* type, const ClassSymbol& super);
    /// `Object`, if the type is raw.
    const Type* argument(const Type* type, std::size_t index);
    Signature signature(const Type* receiver, const Method& method);

    bool isSubtype(const Type* sub, const Type* super);
    /// Whether the client meets its class with no other type arguments.
    [[nodiscard]] bool isOnlyInstance(const Type* type) const;
    bool isErasedSubtype(const Type* sub, const Type* super);
    /// Whether a value of the one type may turn out to be of the other, going by their erasures.
    bool mayOverlap(const Type* one, const Type* other);

    /// The erasure, as the client writes it.
    std::string name(const Type* type);
    /// The qualified name of a class of the client's package.
    [[nodiscard]] std::string inPackage(std::string_view simpleName) const;

    /// The bounds for which one example had to stand.
    [[nodiscard]] const std::set<std::string>& sampledBounds() const { return sampledBounds_; }

private:
    using ClassesByAncestor = std::unordered_map<const ClassSymbol*, ClassList>;

    ClassesByAncestor byAncestor(const ClassList& classes);
    const Type* concrete(const Type* type, int depth);
    const Type* concreteClass(const Type* type, int depth);
    const Type* exampleOf(const Type* bound);
    const Type* unique(const Type* type);

    semantics::Program& java_;
    RelatedCode related_;
    ClassesByAncestor subclasses_;
    std::optional<ClassesByAncestor> localSubclasses_;
    std::string package_;
    TypeList parameterized_;
    std::set<std::string> sampledBounds_;
};

/// Whether it, or a class around it, is private.
bool isHidden(const ClassSymbol& symbol);

inline bool isUserClass(const Type* type) {
    return type->kind == TypeKind::Class && type->symbol->origin == ir::Origin::User;
}

inline bool isEnum(const Type* type) {
    return type->kind == TypeKind::Class && type->symbol->kind == ast::ClassKind::Enum;
}

inline bool isClass(const Type* type, std::string_view binaryName) {
    return type->kind == TypeKind::Class && type->symbol->binaryName == binaryName;
}

} // namespace jhorn::frontend::harness
