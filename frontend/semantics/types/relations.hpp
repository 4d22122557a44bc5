#pragma once

#include "frontend/semantics/classes/class_table.hpp"
#include "frontend/semantics/types/type_factory.hpp"

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

namespace jhorn::frontend::semantics {

/// Subtyping and conversion between types that may mention inference variables. A question about such a variable
/// is answered by making it true: the variable gains a bound, and the answer is whether its bounds still agree.
class Relations {
public:
    Relations(ClassTable& classes, TypeFactory& types) : classes_(classes), types_(types) {}

    /// What is inferred during its life is forgotten at its end, unless it is kept.
    class Attempt {
    public:
        explicit Attempt(Relations& relations) : relations_(relations), mark_(relations.trail_.size()) {}
        Attempt(const Attempt&) = delete;
        Attempt& operator=(const Attempt&) = delete;
        ~Attempt() {
            if (!kept_) relations_.undo(mark_);
        }

        bool keepIf(bool success) { return kept_ = success; }

    private:
        Relations& relations_;
        std::size_t mark_;
        bool kept_ = false;
    };

    // Subtyping (subtyping.cpp).
    /// Also between primitive types: `int` is a subtype of `long`.
    bool isSubtype(const Type* sub, const Type* super);
    bool isSame(const Type* left, const Type* right);
    /// Whether only a raw type's unchecked conversion leads from one to the other.
    bool needsUncheckedConversion(const Type* from, const Type* to);
    bool isSubtypeUnchecked(const Type* from, const Type* to);
    /// With boxing or unboxing.
    bool isConvertible(const Type* from, const Type* to);
    /// Errs on the side of yes: type arguments are not compared.
    bool isCastable(const Type* from, const Type* to);
    const Type* boxed(const Type* type);
    /// The primitive type that it is or unboxes to; null if there is none.
    const Type* unboxed(const Type* type);

    // Bounds of sets of types (type_bounds.cpp).
    const Type* capture(const Type* type);
    /// The type in which the members of a value of this type are looked up.
    const Type* memberSite(const Type* type) { return capture(types_.skipVariables(type)); }
    const Type* greatestLowerBound(const TypeList& types);
    const Type* leastUpperBound(const TypeList& types);
    /// Whether `javac` surely erases it as we do. An intersection is erased to its first part.
    bool hasCertainErasure(const Type* type);
    /// The closest supertype that mentions no capture, for `var`.
    const Type* withoutCaptures(const Type* type);

    // Inference variables (inference_variables.cpp).
    /// One for each type parameter, within its bound.
    TypeList newUnknowns(const TypeList& parameters, const TypeList& bounds);
    TypeList newUnknowns(const TypeList& parameters);
    /// Gives each an instance, as well as those on which they depend. False if there is none.
    bool resolve(const TypeList& unknowns);
    /// How often resolution had to choose an instance that the bounds did not spell out.
    [[nodiscard]] int guesses() const { return guesses_; }
    /// These, and all that their bounds mention, directly or not.
    static TypeList withDependencies(TypeList unknowns);

private:
    enum class Change : std::uint8_t { Upper, Lower, Instance };
    struct Step {
        TypeVariable* variable;
        Change change;
    };

    /// Some questions about recursive generic types have no end.
    class Descent {
    public:
        explicit Descent(int& depth);
        Descent(const Descent&) = delete;
        Descent& operator=(const Descent&) = delete;
        ~Descent() { --depth_; }

    private:
        int& depth_;
    };

    bool isSubtypeAsWritten(const Type* sub, const Type* super);
    bool isClassSubtype(const Type* sub, const Type* super);
    bool haveSameArguments(const Type* left, const Type* right);
    bool isContained(const Type* argument, const Type* container, const Type* parameter);

    const Type* commonParameterization(const ClassSymbol& symbol, const TypeList& types);
    const Type* commonArgument(const Type* left, const Type* right);
    ClassList commonClasses(const TypeList& types);
    std::tuple<bool, int, bool> placeOf(const ClassSymbol& part);

    bool addUpper(const Type* unknown, const Type* bound);
    bool addLower(const Type* unknown, const Type* bound);
    bool bind(const Type* unknown, const Type* instance);
    bool agreeOnArguments(const Type* left, const Type* right);
    bool resolveTogether(const TypeList& unknowns);
    bool resolveFromBounds(const TypeList& unknowns);
    bool resolveToFreshVariable(const Type* unknown);
    TypeList properBounds(const TypeList& bounds);
    void undo(std::size_t mark);

    ClassTable& classes_;
    TypeFactory& types_;
    std::vector<Step> trail_;
    std::array<const Type*, static_cast<std::size_t>(TypeKind::Null)> boxes_{};
    int guesses_ = 0;
    int depth_ = 0;
    int argumentDepth_ = 0;
};

} // namespace jhorn::frontend::semantics
