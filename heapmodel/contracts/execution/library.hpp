// Calls of methods that have no contract of their own: what is known of the JDK, and what is guessed of the rest.
#pragma once

#include "heapmodel/contracts/execution/calls.hpp"

namespace jhorn::heapmodel::contracts {

/// Sorts the functions of a code base by their names and signatures.
class Library {
public:
    enum class Behaviour : std::uint8_t {
        Other,
        Pure, ///< Changes nothing that a contract speaks of, but for arrays.
        Boxes,
        Unboxes,
        Length,
        IsEmpty,
        SplitsWithLimit,
        Equals,
        NullSafeEquals,
        Least,
        Greatest,
        Magnitude,
        Parses,
        IsNull,
        NonNull,
        RequireNonNull,
        Exits,
        MapGet,
        MapGetOrDefault,
        MapPut,
        MapRemove,
        MapContainsKey,
        MapClear,
        Opens,
        Closes,
        TellsIfOpen,
        DrawsBelow,
    };

    explicit Library(const Declarations& declarations);

    [[nodiscard]] Behaviour behaviourOf(ir::FunctionId function) const { return behaviours_[function]; }
    [[nodiscard]] bool isInJdk(ir::FunctionId function) const;
    [[nodiscard]] bool isCloseable(ir::ClassId type) const { return declarations_.isSubtype(type, closeable_); }
    [[nodiscard]] bool isCloneable(ir::ClassId type) const { return declarations_.isSubtype(type, cloneable_); }
    /// Whether what it returns comes from outside the program, so that no answer says anything of the next.
    [[nodiscard]] bool readsInput(ir::FunctionId function) const;
    /// Whether it names a file or asks about one. Such answers are independent, unless the question is the same.
    [[nodiscard]] bool asksFileSystem(ir::FunctionId function) const;
    /// Whether its fields are set by constructors whose contracts are not used.
    [[nodiscard]] bool hidesFields(ir::ClassId type) const { return hidesFields_[type]; }
    /// Whether it only keeps, compares or prints the objects that it is given.
    [[nodiscard]] bool leavesObjectsAlone(ir::FunctionId function) const;
    /// `none` if the code base never names it.
    [[nodiscard]] ir::ClassId numberFormatException() const { return numberFormatException_; }
    /// Empty for `none`.
    [[nodiscard]] std::string_view nameOf(ir::ClassId type) const;

private:
    [[nodiscard]] Behaviour classify(ir::FunctionId function) const;
    [[nodiscard]] Behaviour classifyMapMethod(const ir::Method& method) const;
    [[nodiscard]] bool opens(const ir::Method& method) const;

    const Declarations& declarations_;
    ir::ClassId closeable_ = ir::none;
    ir::ClassId cloneable_ = ir::none;
    ir::ClassId map_ = ir::none;
    ir::ClassId throwable_ = ir::none;
    ir::ClassId numberFormatException_ = ir::none;
    std::vector<Behaviour> behaviours_;
    std::vector<bool> hidesFields_;
};

/// Nothing if the callee's behaviour is Other.
std::optional<Continuations> takeLibraryCall(Analysis& analysis, const State& state, const CallSite& call);

/// The callee may change what its arguments reach, return anything, and throw what it declares.
Continuations takeUnknownCall(Analysis& analysis, State state, const CallSite& call);

} // namespace jhorn::heapmodel::contracts
