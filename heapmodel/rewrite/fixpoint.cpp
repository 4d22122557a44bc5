// A worklist of functions, each with the family of rules that may have something to do there. A firing puts its own
// function back, and a function whose effects have shrunk puts its callers back; nothing else can let a rule fire.
// Callees come first, so a caller outside a recursion sees their final effects.
#include "heapmodel/rewrite/rewriting.hpp"
#include "ir/passes/passes.hpp"
#include "ir/printer.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

bool hasTransfer(const Function& function) {
    return std::ranges::any_of(function.blocks, [](const Block& block) {
        return std::ranges::any_of(block.statements, [](const Statement& s) { return layoutOf(s) != none; });
    });
}

class Fixpoint {
public:
    Fixpoint(Program& program, const Options& options, Statistics& statistics)
        : program_(program), options_(options), statistics_(statistics), facts_(program),
          components_(facts_.calls().components), componentOf_(program.functions.size()) {
        for (std::uint32_t index = 0; index < components_.size(); ++index)
            for (const FunctionId member : components_[index]) componentOf_[member] = index;
    }

    /// No push moves anywhere until every pull has risen, since pull-out-of-loop needs every object pushed.
    void run() {
        for (const Family family : {Family::Pulls, Family::Pushes}) {
            pushesMayMove_ = family == Family::Pushes;
            for (const std::vector<FunctionId>& component : components_)
                for (const FunctionId id : component) worklist_.insert({componentOf_[id], family, id});
            while (!worklist_.empty()) step(worklist_.extract(worklist_.begin()).value());
        }
    }

private:
    enum class Family : std::uint8_t { Pulls, Pushes };

    struct Task {
        std::uint32_t component;
        Family family;
        FunctionId function;
        auto operator<=>(const Task&) const = default;
    };

    void revisit(FunctionId id) {
        worklist_.insert({componentOf_[id], Family::Pulls, id});
        if (pushesMayMove_) worklist_.insert({componentOf_[id], Family::Pushes, id});
    }

    void step(Task task) {
        if (apply(task.family, task.function)) {
            simplify(program_, program_.functions[task.function]);
            revisit(task.function);
        }
        const bool componentIsDone = worklist_.empty() || worklist_.begin()->component != task.component;
        if (componentIsDone && facts_.narrowEffects(components_[task.component]))
            for (const FunctionId member : components_[task.component])
                for (const FunctionId caller : facts_.calls().callers[member]) revisit(caller);
    }

    /// Says whether any rule fired.
    bool apply(Family family, FunctionId id) {
        if (!hasTransfer(program_.functions[id])) return false;
        bool fired = false;
        const Firing firing = [&](Rule rule, const Function& function, const Statement& statement) {
            fired = true;
            record(rule, function, statement);
        };
        splitBranchEdges(program_.functions[id]);
        Rewriting rewriting(program_, id, facts_, firing);
        rewriting.carriesElements = options_.model != Model::Tracked;
        if (family == Family::Pulls) {
            removeUnchangedPushes(rewriting);
            removeUnusedPulls(rewriting);
            raisePulls(rewriting, !pushesMayMove_);
        } else {
            removeOverwrittenDefaults(rewriting);
            sinkPushes(rewriting, options_.keepsUnreadPushes);
        }
        return fired;
    }

    void record(Rule rule, const Function& function, const Statement& statement) {
        ++statistics_.firings[std::string(nameOf(rule))];
        if (options_.trace)
            options_.trace(nameOf(rule), fmt::format("{}: {}", program_.describe(statement.position),
                                                     printOperation(program_, function, statement.operation)));
    }

    Program& program_;
    const Options& options_;
    Statistics& statistics_;
    HeapFacts facts_;
    const std::vector<std::vector<FunctionId>>& components_;
    std::vector<std::uint32_t> componentOf_;
    std::set<Task> worklist_;
    bool pushesMayMove_ = false;
};

} // namespace

std::string_view nameOf(Rule rule) {
    constexpr std::array names{"push-of-pulled",      "pull-after-pull",      "pull-after-push",   "forward-alias",
                               "pull-into-branches",  "pull-out-of-loop",     "unused-pull",       "push-before-fill",
                               "push-around-loop",    "push-out-of-branches", "push-before-push",  "push-at-end",
                               "push-of-dead-object", "push-past-call",       "push-into-branches"};
    return names.at(static_cast<std::size_t>(rule));
}

void rewriteToFixpoint(Program& program, const Options& options, Statistics& statistics) {
    Fixpoint(program, options, statistics).run();
    tidy(program);
}

} // namespace jhorn::heapmodel
