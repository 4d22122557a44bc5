#pragma once

#include "frontend/semantics/symbols.hpp"
#include "frontend/semantics/typed_tree.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace jhorn::frontend {
class Sources;
}

namespace jhorn::frontend::semantics {

class ClassTable;
class Members;
class TypeFactory;

/// The meaning of a set of sources, worked out only as far as it is asked for. Any question may throw
/// `ir::InputError` for a mistake in the user's code. Answers stay valid as long as this object.
class Program {
public:
    explicit Program(Sources& sources);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// By qualified name, with dots also before a member class: `java.util.Map.Entry`. Null if there is none.
    const ClassSymbol* findClass(std::string_view name);
    std::vector<const ClassSymbol*> memberClasses(const ClassSymbol& symbol);

    const Type* primitive(TypeKind kind);
    const Type* arrayOf(const Type* element);
    const Type* erasure(const Type* type);
    /// For work on generic types.
    TypeFactory& types();
    ClassTable& classes();
    Members& members();

    /// Null for `Object` and for interfaces.
    const ClassSymbol* superclass(const ClassSymbol& symbol);
    /// The direct ones, as declared.
    std::vector<const ClassSymbol*> interfaces(const ClassSymbol& symbol);
    /// All that its instances are instances of: itself first, and also what the JDK has but a model leaves out.
    const std::vector<const ClassSymbol*>& ancestors(const ClassSymbol& symbol);
    /// Between erased types, arrays included.
    bool isSubtype(const Type* sub, const Type* super);

    /// Those that the class itself declares or implicitly has, if modelled; synthetic ones too.
    std::vector<const Field*> fields(const ClassSymbol& symbol);
    /// The modelled methods and constructors that the class itself declares or implicitly has.
    std::vector<const Method*> methods(const ClassSymbol& symbol);
    /// Those of one name, which is much cheaper.
    std::vector<const Method*> methods(const ClassSymbol& symbol, std::string_view name);
    /// Whether an interface has a default method, and so is initialised with the classes that implement it.
    bool hasDefaultMethods(const ClassSymbol& symbol);

    /// What a virtual call of `method` runs on an instance of exactly `receiver` (`Object`, for an array). It has
    /// the same erased parameters, being a bridge if need be. If it is not modelled, the run stops with `missingModel`.
    const Method& implementation(const ClassSymbol& receiver, const Method& method);

    /// Null if there is nothing to run: constant fields need no initialiser. Superclasses are not included.
    const Method* staticInitializer(const ClassSymbol& symbol);

    /// Of any method that is neither abstract nor native.
    const typed::Body& body(const Method& method);

    /// Attributes all the code of a class and its member classes, reached or not.
    void attributeAll(const ClassSymbol& symbol);
    /// The `Unsupported` nodes in all bodies so far.
    const typed::Expressions& gaps();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace jhorn::frontend::semantics
