// The way from the exact program to one over scalars and relations, which the Horn encoder takes.
#pragma once

#include "heapmodel/precision.hpp"
#include "ir/program.hpp"

#include <functional>
#include <map>

namespace jhorn::heapmodel {

std::string_view nameOf(Model model);

struct Options {
    Model model = Model::Class;
    /// See Precision.
    bool byCaller = false;
    /// See Precision. If not set, the asserts decide.
    std::optional<bool> inPairs;
    /// Whether the program takes collections by their summaries.
    bool isSummarised = false;
    /// Whether the rewrite rules run.
    bool simplify = true;
    /// Keeps `jhorn.Shape` as Java code and leaves out the shape analysis, so that the placed program can be run.
    bool runnable = false;
    /// Keeps what no check depends on, so that the invariants describe the user's classes and methods in full.
    bool keepsEverything = false;
    /// Keeps the pushes that nothing reads, so that a class has an invariant even if no proof needs one.
    bool keepsUnreadPushes = false;
    /// If set, is told of each rule firing: the rule's name, and where it fired and on what.
    std::function<void(std::string_view rule, const std::string& detail)> trace;
};

struct Statistics {
    /// What is left for the user's classes and arrays.
    std::size_t pulls = 0;
    std::size_t pushes = 0;
    std::map<std::string, std::size_t> firings; ///< By rule.
};

struct Placed {
    ir::Program program;
    Statistics statistics;
};

/// Cuts the program down and flattens it, so that the rules and the sites see across calls. It is the same for every
/// model.
void prepare(ir::Program& lowered, const Options& options);

/// Puts pulls and pushes in place of every field and element access, and simplifies them.
/// If `runnable`, the result runs as the lowered program does: same inputs, output and outcome.
Placed placeInPrepared(ir::Program prepared, const Options& options);

/// The two steps above.
Placed placePullsAndPushes(ir::Program lowered, const Options& options);

/// Over-approximates a placed program by one with no references and no statics, cut down to what the failures depend
/// on. Its statements are Binary, Convert, Select, Input, Havoc, Pull, Push, and Intrinsic over numbers; its
/// terminators are all but Throw. An Input of type Count is the length of a String input.
/// A Pull assumes its layout's relation and a Push asserts it. If no Fail or Unsupported is reachable under the least
/// such relations, no run of the placed program reaches one.
ir::Program abstractHeap(ir::Program placed, const Options& options);

} // namespace jhorn::heapmodel
