#include "heapmodel/rewrite/rewriting.hpp"
#include "ir/passes/passes.hpp"
#include "ir/printer.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace jhorn::heapmodel {

using namespace ir;

std::string_view nameOf(Rule rule) {
    constexpr std::array names{"push-of-pulled",      "pull-after-pull",      "pull-after-push",   "forward-alias",
                               "pull-into-branches",  "pull-out-of-loop",     "unused-pull",       "push-before-fill",
                               "push-around-loop",    "push-out-of-branches", "push-before-push",  "push-at-end",
                               "push-of-dead-object", "push-past-call",       "push-into-branches"};
    return names.at(static_cast<std::size_t>(rule));
}

void rewriteToFixpoint(Program& program, const Options& options, Statistics& statistics) {
    std::size_t firings = 0;
    const Firing firing = [&](Rule rule, const Function& function, const Statement& statement) {
        ++firings;
        ++statistics.firings[std::string(nameOf(rule))];
        if (options.trace)
            options.trace(nameOf(rule), fmt::format("{}: {}", program.describe(statement.position),
                                                    printOperation(program, function, statement.operation)));
    };
    // Says whether any rule fired. Constants and copies are propagated in the functions where one did.
    const auto apply = [&](const std::function<void(Rewriting&)>& rules) {
        const HeapFacts facts(program);
        const std::size_t atStart = firings;
        for (FunctionId id = 0; id < program.functions.size(); ++id) {
            const std::size_t before = firings;
            splitBranchEdges(program.functions[id]);
            Rewriting rewriting(program, id, facts, firing);
            rules(rewriting);
            if (firings != before) tidy(program, program.functions[id]);
        }
        return firings != atStart;
    };

    bool everyObjectIsPushed = true;
    const auto pullRules = [&](Rewriting& rewriting) {
        removeUnchangedPushes(rewriting);
        removeUnusedPulls(rewriting);
        raisePulls(rewriting, everyObjectIsPushed);
    };
    do {
        while (apply(pullRules)) {
        }
        everyObjectIsPushed = false;
    } while (apply([&](Rewriting& rewriting) {
        removeOverwrittenDefaults(rewriting);
        sinkPushes(rewriting, options.keepsUnreadPushes);
    }));
    tidy(program);
}

} // namespace jhorn::heapmodel
