// From Java source to the intermediate language.
#pragma once

#include "frontend/checks.hpp"
#include "frontend/roots.hpp"
#include "ir/program.hpp"

#include <string>
#include <vector>

namespace jhorn::frontend {

/// Which exceptions are failures when nothing catches them. The others only end the run.
enum class Uncaught : std::uint8_t { None, RuntimeExceptions, All };

struct Options {
    std::vector<std::string> paths;      ///< `.java` files and folders.
    std::vector<ir::SourceFile> sources; ///< Text that lies in no file; counts as given.
    std::string entry;                   ///< `Class` or `Class.method`; empty for the one `main`, else any client.

    /// If not, a failing `assert` throws an AssertionError, which is no failure unless the next is set.
    bool checkAsserts = true;
    bool countsAssertionErrors = false;
    Uncaught uncaught = Uncaught::All;
    bool checkOverflow = false;
    /// If not, `args` is empty. It is drawn only if `main` mentions it: first its length, then each string.
    bool argumentsAreInput = true;
    /// Lists the checks. None counts until `failingAt` or `reaching` has chosen some.
    bool separateChecks = false;
    /// Lists and marks the roots of the user's methods, and skips asserts, as `java` does without `-ea`.
    bool marksRoots = false;
    /// Takes the summaries of collections for their exact models. See summaries.hpp.
    bool summarises = false;
    /// The program is known to share no state through statics. See harness/one_object.hpp.
    bool mayKeepToOneObject = false;
};

struct Compilation {
    ir::Program program;
    std::string entryClass; ///< As the `java` command takes it; empty with a harness.
    bool usesHarness = false;
    std::vector<std::string> assumptions; ///< What the harness assumes of clients, in sentences.
    std::vector<Check> checks;            ///< With `separateChecks`.
    Roots roots;                          ///< With `marksRoots`.
    bool fitsOneObject = false;           ///< No step of the harness brings two objects together.

    // What javac needs, to compile the same program with a new caller of the entry.
    std::string entryPackage;
    std::vector<std::string> givenFiles;
    std::vector<std::string> treeRoots;
};

/// Throws `ir::InputError` for the user's mistakes.
Compilation compile(const Options& options);

/// The program that fails only where `java -ea` would show it: a failing `assert` throws an error, which counts if
/// nothing catches it. It draws the same inputs as the program that `compile` gives.
ir::Program compileAsOnJvm(Options options);

/// Compiles the text of one file, as `Main.java`.
ir::Program compileText(std::string text, Options options = {});

} // namespace jhorn::frontend
