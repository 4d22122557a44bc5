#include "frontend/frontend.hpp"

#include "frontend/harness/entry.hpp"
#include "frontend/lowering/lowering.hpp"
#include "frontend/semantics/program.hpp"
#include "frontend/syntax/large_stack.hpp"
#include "frontend/syntax/sources.hpp"

#include <utility>

namespace jhorn::frontend {

Compilation compile(const Options& options) {
    Compilation result;
    onLargeStack([&] {
        // Syntax and semantics work on demand, so lowering drives them: only reached code is parsed and attributed.
        Sources sources = options.paths.empty() ? Sources() : Sources(options.paths);
        sources.admitTestsFor(options.entry);
        if (options.summarises) sources.preferSummaries();
        for (const ir::SourceFile& file : options.sources) sources.add(file);
        semantics::Program java(sources);
        Entry entry = chooseEntry(sources, java, options);
        lowering::Lowered lowered = lowering::lowerProgram(sources, java, options, *entry.launched, *entry.start);

        const bool usesHarness = entry.launched->origin == ir::Origin::Harness;
        result = {std::move(lowered.program), usesHarness ? std::string() : entry.launched->binaryName, usesHarness,
                  std::move(entry.assumptions), std::move(lowered.checks)};
        result.roots = std::move(lowered.roots);
        result.fitsOneObject = entry.fitsOneObject;
        result.program.files = sources.files();
        result.entryPackage = entry.launched->package;
        result.givenFiles = sources.givenPaths();
        result.treeRoots = sources.treeRoots();
    });
    return result;
}

ir::Program compileAsOnJvm(Options options) {
    options.checkAsserts = options.checkOverflow = options.separateChecks = false;
    options.countsAssertionErrors = true;
    options.uncaught = Uncaught::All;
    return compile(options).program;
}

ir::Program compileText(std::string text, Options options) {
    options.sources.push_back({"Main.java", std::move(text)});
    return compile(options).program;
}

} // namespace jhorn::frontend
