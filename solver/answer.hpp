// What every engine returns.
#pragma once

#include "heapmodel/precision.hpp"
#include "ir/interpreter/inputs.hpp"
#include "ir/source.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace jhorn::solver {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;

enum class Verdict : std::uint8_t { Safe, Unsafe, Unknown };

/// Search covers concrete runs; Symbolic is symbolic execution.
enum class Engine : std::uint8_t { Search, Symbolic, Horn };

struct Invariant {
    std::string subject;   ///< Such as `Range`, `loop at Sum.java:7` or `Sum.add returns`.
    std::string formula;   ///< In Java syntax, over source names.
    ir::Position position; ///< Of the loop or method; nowhere for a class.
};

/// A place where the clauses know less than the program does.
struct Loss {
    enum class Kind : std::uint8_t {
        Read,      ///< Of a field or an element.
        Value,     ///< Something that the heap model has no numbers for, such as the characters of a string.
        Float,     ///< Floating-point arithmetic.
        Nonlinear, ///< A product, quotient, mask or shift of two variables.
    };

    Kind kind;
    std::string what;
    std::string layout; ///< Of a Read.
    ir::Position position;
};

struct Answer {
    Verdict verdict = Verdict::Unknown;
    Engine engine = Engine::Search;
    /// If Unsafe, inputs that fail. They are a claim until the portfolio has run them in the interpreter.
    ir::Inputs inputs;
    /// If Unknown, why: `Foo.java:7: java.net.Socket has no model`, or the limit that ran out.
    std::string reason;
    /// If Unknown, whether the clauses derive a failure that no run has, so that no setting can prove them.
    bool isSpurious = false;
    /// Then where that derivation lost knowledge, the likeliest cause first, and which precisions would know more.
    std::vector<Loss> losses;
    std::vector<heapmodel::Precision> refinements;
    /// If Unknown, the checks that seem to stand in the way of a proof. It is only a hint.
    std::vector<ir::Position> suspects;
    /// If Unknown, whether a real run reaches an Unsupported terminator, so that no engine can prove the program.
    bool provingIsHopeless = false;
    /// If Unknown, whether every run was followed to its end or to an Unsupported, so that no search can succeed.
    bool searchingIsHopeless = false;
    /// Those of the proof if Safe. If Unknown, what is known to hold all the same.
    std::vector<Invariant> invariants;
    /// If Safe by Horn clauses and asked for, the proof as SMT-LIB2.
    std::string certificate;
    /// Counts by name, such as `clauses` or `runs`, for `--stats`.
    std::map<std::string, std::uint64_t> statistics;
};

} // namespace jhorn::solver
