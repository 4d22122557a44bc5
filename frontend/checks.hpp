// The checks in the user's code, taken one by one.
#pragma once

#include "ir/program.hpp"

#include <span>
#include <vector>

namespace jhorn::frontend {

enum class CheckKind : std::uint8_t {
    Assert,
    NullPointer,
    ArrayIndex,
    NegativeSize,
    Division,
    Cast,
    ArrayStore,
    Match,       ///< No case of an exhaustive switch applies.
    FailedClass, ///< A use of a class whose initialiser threw.
    Throw,
    LibraryCall,
    Overflow,
};

/// A place where a run may fail. All but Assert and Overflow fail when an exception raised there is never caught.
struct Check {
    ir::Position position;
    CheckKind kind;
    /// The program reads these two Ints and never writes them. They are zero, or the check's index plus one where the
    /// check counts, or where getting to it counts. `failingAt` and `reaching` put constants in their place.
    ir::StaticId counts = ir::none;
    ir::StaticId probed = ir::none;
};

/// The text under which every Fail of a program with separate checks shows, last, the index of its check.
inline constexpr std::string_view checkIndexLabel = "<check>";

/// The program in which only the chosen checks are failures. At the others a run goes on, or ends, as on the JVM.
ir::Program failingAt(ir::Program program, std::span<const Check> all, std::span<const std::size_t> chosen);

/// The program that fails when, and only when, a run gets to one of the chosen checks.
ir::Program reaching(ir::Program program, std::span<const Check> all, std::span<const std::size_t> chosen);

} // namespace jhorn::frontend
