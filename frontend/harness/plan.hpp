// All that a client can do, as data. The planner finds it; the writer turns it into Java.
#pragma once

#include "frontend/harness/client_types.hpp"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend::harness {

struct Argument {
    enum class Source : std::uint8_t {
        Held,     ///< An object that the client already has.
        Any,      ///< That, or one made for the purpose; any value of a primitive type.
        Nullable, ///< Any, or null.
    };

    const Type* type = nullptr;
    Source source = Source::Any;

    auto operator<=>(const Argument&) const = default;
};

/// One statement of a client.
struct Step {
    /// A Java expression in which `$0`, `$1`, ... are the arguments.
    std::string pattern;
    std::vector<Argument> arguments;
    /// A condition on the arguments; empty if any will do.
    std::string guard;
    /// The type of the object that it gives; null if it gives none.
    const Type* result = nullptr;
    /// The type of the expression, which may be a supertype of `result` since the client uses raw types.
    const Type* declared = nullptr;
    /// If not, whatever it throws is the client's own fault.
    bool isChecked = false;
    /// Whether an `UnsupportedOperationException` is no failure either.
    bool mayRefuse = false;
    bool isOverloaded = false;
    /// Whether the expression is no statement, though it gives no object.
    bool isBareRead = false;
    /// If not empty, the step cannot be taken, for this reason: a run that could take it has no verdict.
    std::string unsupported;
    /// If not empty, the pattern for a client that javac must accept: this one gets to a private method.
    std::string byReflection;

    auto operator<=>(const Step&) const = default;
};

// Guards.
constexpr std::string_view heldObjectIsUsers = "isUserObject($0)";
/// Can hold only if the JDK's part of the object leads to one of the user's, and then holds for some inputs.
constexpr std::string_view heldObjectWrapsUsers = "$wrapsUsers($0)";

/// A method of an interface that the client implements.
struct Callback {
    std::string name;
    Signature declared; ///< Erased.
    Signature concrete;
};

/// A way to make an argument on the spot.
struct Maker {
    enum class Kind : std::uint8_t {
        Step,       ///< The result of `create`.
        Input,      ///< Any string.
        Delegation, ///< Any argument of the type `create.result`.
        Callbacks,  ///< An anonymous class, where `create` lacks only the body.
    };

    Kind kind = Kind::Step;
    Step create;
    /// Adds an element to `$0`, any number of times. For an array, `$1` is each index in turn.
    std::optional<Step> fill;
    std::vector<Callback> callbacks;
};

/// Where the arguments of one type come from: a pool of the objects that the client holds, and the makers.
struct Supply {
    const Type* type = nullptr;
    std::vector<Maker> makers;
};

struct Plan {
    /// At most one of these is taken, before all others; see one_object.hpp.
    std::vector<Step> firstSteps;
    /// Taken in any order, any number of times.
    std::vector<Step> steps;
    /// For an entry method, its overloads: one is called last, and only its failures count.
    std::vector<Step> lastSteps;
    std::vector<Supply> supplies;
    /// In sentences.
    std::vector<std::string> assumptions;
};

/// Whether an object of this type may join the pool of that one, perhaps after a downcast.
bool feeds(ClientTypes& types, const Type* type, const Type* pool);

} // namespace jhorn::frontend::harness
