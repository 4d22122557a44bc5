#include "heapmodel/heap_model.hpp"

#include "heapmodel/abstraction/abstraction.hpp"
#include "heapmodel/abstraction/calling_contexts.hpp"
#include "heapmodel/abstraction/ghosts.hpp"
#include "heapmodel/placement/placement.hpp"
#include "heapmodel/rewrite/rules.hpp"
#include "heapmodel/shape/drawing.hpp"
#include "heapmodel/shape/shape_analysis.hpp"
#include "ir/checker.hpp"
#include "ir/passes/passes.hpp"

#include <array>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// A summary that several calls share mixes up their collections. Summaries are short enough to inline them all.
constexpr std::size_t sizeOfSummarisedCall = 100;

void markReturnedValues(Program& program) {
    for (Function& function : program.functions)
        function.returnsValue = !function.results.empty() && function.results.front() != Type::Ref;
}

/// After inlining, a loop's invariant could otherwise mistake the caller's `n` for its own.
void markLocalsWithTheirMethod(Program& program) {
    for (FunctionId id = 0; id < program.functions.size(); ++id)
        for (Variable& variable : program.functions[id].variables)
            if (!variable.name.empty() && variable.name != "this") variable.name += "@" + std::to_string(id);
}

/// A proof has no use for them, and they would keep objects alive.
void forgetShownValues(Program& program) {
    for (Function& function : program.functions)
        for (Block& block : function.blocks)
            if (auto* failure = std::get_if<Fail>(&block.terminator)) failure->shown.clear();
}

void countTransfers(const Program& program, Statistics& statistics) {
    const auto isUsers = [&](LayoutId layout, Position position) {
        return program.layouts[layout].origin == Origin::User &&
               (!program.layouts[layout].fields.empty() || program.files[position.file].origin == Origin::User);
    };
    for (const Function& function : program.functions)
        for (const Block& block : function.blocks)
            for (const auto& [operation, position] : block.statements) {
                if (const auto* pull = std::get_if<Pull>(&operation))
                    statistics.pulls += isUsers(pull->layout, position);
                if (const auto* push = std::get_if<Push>(&operation))
                    statistics.pushes += isUsers(push->layout, position);
            }
}

} // namespace

std::string_view nameOf(Model model) {
    constexpr std::array names{"class", "site", "tracked", "shape"};
    return names.at(static_cast<std::size_t>(model));
}

void prepare(Program& program, const Options& options) {
    const std::size_t perLibraryCall = options.isSummarised ? sizeOfSummarisedCall : 0;
    markReturnedValues(program);
    if (options.keepsEverything) markLocalsWithTheirMethod(program);
    tidy(program);
    resolveExceptions(program);
    resolveClassTests(program);
    if (!options.runnable) findQueries(program);
    inlineCalls(program, perLibraryCall);
    // Needs the constructors that an initialiser calls inlined into it.
    hoistInitialisers(program);
    // Settles most tests of whether a class is initialised, which leaves initialisers with one caller to inline.
    promoteStatics(program);
    propagateArguments(program);
    resolveExceptions(program);
    if (!options.runnable) forgetShownValues(program);
    inlineCalls(program, perLibraryCall);
    resolveClassTests(program);
    if (!options.runnable) endDoomedPaths(program);
}

Placed placeInPrepared(Program prepared, const Options& options) {
    Placed placed{std::move(prepared)};
    Program& program = placed.program;
    if (options.byCaller) separateCallers(program);
    if (options.model == Model::Shape && !options.runnable) {
        shape::specialiseByHeap(program);
        tidy(program);
        promoteStatics(program);
    }
    forgetQueries(program);
    if (options.model != Model::Class) {
        makeSingleObjectsStatic(program);
        promoteStatics(program);
        propagateArguments(program);
        resolveClassTests(program);
        markImmutableFields(program);
        tidy(program);
    }
    placeNaively(program);
    if (options.simplify) rewriteToFixpoint(program, options, placed.statistics);
    countTransfers(program, placed.statistics);
    checkProgram(program);
    return placed;
}

Placed placePullsAndPushes(Program lowered, const Options& options) {
    prepare(lowered, options);
    return placeInPrepared(std::move(lowered), options);
}

std::vector<Drawing> drawLoopHeads(Program lowered) {
    prepare(lowered, {});
    return shape::drawAnalysis(lowered);
}

Program abstractHeap(Program placed, const Options& options) {
    // Afterwards, all calls of a function agree on whether it can throw.
    resolveExceptions(placed);
    if (options.simplify) relateAliasedPulls(placed);
    if (options.model == Model::Tracked) {
        trackCells(placed, options.inPairs ? *options.inPairs : someAssertComparesCells(placed));
        promoteStatics(placed);
    }
    if (options.model != Model::Class) separateRelations(placed);
    replaceReferences(placed, options.model);
    returnExceptions(placed);
    // The count of allocations, from which references take their identities.
    promoteStatics(placed);
    propagateArguments(placed);
    slice(placed, options.keepsEverything);
    if (options.model == Model::Shape) postponeWrapping(placed);
    checkProgram(placed);
    return placed;
}

} // namespace jhorn::heapmodel
