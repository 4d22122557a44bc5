#include "heapmodel/rewrite/contents.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

class PullRules {
public:
    explicit PullRules(Rewriting& rewriting)
        : rewriting_(rewriting), function_(rewriting.function), flow_(rewriting.flow), shortcuts_(rewriting),
          contents_(rewriting, &shortcuts_) {}

    void run(bool everyObjectIsPushed) {
        for (const BlockId block : flow_.order())
            for (Place place{block, 0}; place.index < function_.blocks[block].statements.size(); ++place.index) {
                if (!isPull(at(place)) || forward(place)) continue;
                if (pullIntoBranches(place) || (everyObjectIsPushed && pullOutOfLoop(place))) forward(place);
            }
        // A forwarded pull has stayed until now, so that later walks could stop at it.
        contents_.commit();
        for (Block& block : function_.blocks)
            std::erase_if(block.statements, [&](const Statement& statement) {
                return isPull(statement) && forwardedPulls_.contains(resultsOf(statement.operation).front());
            });
        rewriting_.forwarded.applyTo(function_);
    }

private:
    [[nodiscard]] const Statement& at(Place place) const {
        return function_.blocks[place.block].statements[place.index];
    }

    /// pull-after-pull:  x = pull(a); y = pull(a)              =>  x = pull(a); y = x
    /// pull-after-push:  push(a, x); y = pull(a)               =>  push(a, x); y = x
    /// forward-alias:    x = pull(b); push(a, v); y = pull(b)  =>  x = pull(b); push(a, v); y = a == b ? v : x
    bool forward(Place place) {
        const Location location = rewriting_.locate(at(place));
        const std::optional<Contents::Sources> sources = contents_.trace(place, location);
        if (!sources) return false;
        const Rule plain = sources->push ? Rule::PullAfterPush : Rule::PullAfterPull;
        rewriting_.fire(sources->possibleAlias ? Rule::ForwardAlias : plain, at(place));
        const std::vector<Operand> values = contents_.build(place, location);
        const std::span<const VariableId> results = resultsOf(at(place).operation);
        for (std::size_t i = 0; i < results.size(); ++i) rewriting_.forwarded.replace(results[i], values[i]);
        forwardedPulls_.insert(results.front());
        return true;
    }

    /// pull-into-branches:  if (c) { push(a, x) } else { }; pull(a)  =>  if (c) { push(a, x) } else { pull(a) }
    /// The pull starts the join, so it was certain to run and has no guard to cross.
    bool pullIntoBranches(Place place) {
        const Location location = rewriting_.locate(at(place));
        const Contents::Scan scan = contents_.scan(place, location);
        const std::span<const BlockId> predecessors = flow_.predecessors(place.block);
        if (predecessors.size() < 2 || scan.end != Contents::Scan::End::BlockStart || scan.location != location ||
            !scan.possibleAliases.empty())
            return false;
        Gaps gaps;
        for (const BlockId from : predecessors) {
            const Location earlier = *contents_.before(place.block, from, location);
            if (contents_.trace(contents_.endOf(from), earlier)) continue;
            if (flow_.rank(from) >= flow_.rank(place.block)) return false;
            gaps.emplace_back(from, earlier);
        }
        return gaps.size() < predecessors.size() && moveTo(gaps, place, Rule::PullIntoBranches);
    }

    /// pull-out-of-loop:  while (c) { pull(a) }  =>  pull(a); while (c) { }
    /// The new pull runs even if the old one would not have, so the object must exist and have been pushed.
    bool pullOutOfLoop(Place place) {
        const Location location = rewriting_.locate(at(place));
        for (BlockId head = flow_.loopOf(place.block); head != none; head = flow_.outerLoop(head)) {
            if (!rewriting_.existsAt(location, head)) return false;
            Gaps gaps;
            for (const BlockId from : flow_.predecessors(head))
                if (flow_.rank(from) < flow_.rank(head)) gaps.emplace_back(from, location);
            if (moveTo(gaps, place, Rule::PullOutOfLoop)) return true;
        }
        return false;
    }

    using Gaps = std::vector<std::pair<BlockId, Location>>;

    /// Ends each of the blocks with a pull, provided that the one at `place` can then be forwarded.
    bool moveTo(const Gaps& gaps, Place place, Rule rule) {
        const Statement old = at(place);
        for (const auto& [block, location] : gaps) {
            Pull pull{location.layout, location.keys()};
            for (const VariableId result : resultsOf(old.operation))
                pull.results.push_back(function_.addVariable(function_.variables[result].type));
            function_.blocks[block].statements.push_back({std::move(pull), old.position});
        }
        if (contents_.trace(place, rewriting_.locate(old))) {
            rewriting_.fire(rule, old);
            return true;
        }
        for (const auto& gap : gaps) function_.blocks[gap.first].statements.pop_back();
        return false;
    }

    Rewriting& rewriting_;
    Function& function_;
    const ControlFlow& flow_;
    Shortcuts shortcuts_;
    Contents contents_;
    std::set<VariableId> forwardedPulls_; ///< By their first result.
};

} // namespace

void raisePulls(Rewriting& rewriting, bool everyObjectIsPushed) {
    PullRules(rewriting).run(everyObjectIsPushed);
}

/// unused-pull:  x = pull(a), with no use of x  =>  nothing
void removeUnusedPulls(Rewriting& rewriting) {
    std::vector<bool> used(rewriting.function.variables.size());
    for (const Block& block : rewriting.function.blocks)
        forEachOperand(block, [&](const Operand& operand) {
            if (!operand.isConstant()) used[operand.variable] = true;
        });
    for (Block& block : rewriting.function.blocks)
        std::erase_if(block.statements, [&](const Statement& statement) {
            const bool unused = isPull(statement) && std::ranges::none_of(resultsOf(statement.operation),
                                                                          [&](VariableId id) { return used[id]; });
            if (unused) rewriting.fire(Rule::UnusedPull, statement);
            return unused;
        });
}

} // namespace jhorn::heapmodel
