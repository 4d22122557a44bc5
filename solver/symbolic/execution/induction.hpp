#pragma once

#include "solver/symbolic/execution/state.hpp"

#include <ctime>

namespace jhorn::solver::symbolic {

enum class Induction : std::uint8_t { Proved, Failed, OutOfTime };

struct Precision {
    /// How many symbolic rounds of a loop stay exact.
    std::uint64_t unrolledRounds;
    /// With none, a fact about a loop must follow from ranges alone.
    Effort effortOnFacts;
    /// Whether the effort goes to facts on what a string holds, and not to those on numbers.
    bool factsOnTexts = false;
    /// Whether a library function that loops to compute a number, as in a table of characters, may give any.
    bool skipsLibraryLoops = false;
};

/// Merges paths, and replaces each loop that outlasts a few symbolic rounds by a summary of all its further rounds.
/// The summaries hold more runs than there are, so a failure among them shows nothing.
Induction proveByInduction(World& world, Precision precision, std::clock_t until);

} // namespace jhorn::solver::symbolic
