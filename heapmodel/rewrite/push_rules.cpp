// Pushes flow down the blocks in reverse postorder. Those that reach the end of a block form its tail, from which they
// cross to the successors. A push goes on only while its keys are live: beyond that, no later push could absorb it.
#include "heapmodel/rewrite/contents.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

// Limits that keep a pass linear in the size of the function.
constexpr std::size_t mostInFlight = 48;
constexpr std::size_t farthestEscape = 200;
// The parts of a very wide object would otherwise all travel to where it dies, each past all the others.
constexpr std::size_t mostPartsThatTravel = 8;
constexpr std::uint32_t farthestPushOfPart = 32;

/// The allocations that the block may hand to other code or store, as opposed to just looking at their objects.
std::set<VariableId> escapingIn(const Rewriting& rewriting, const Block& block) {
    std::set<VariableId> escaping;
    const auto escape = [&](const Operand& operand) {
        if (rewriting.isAllocation(operand)) escaping.insert(operand.variable);
    };
    for (const Statement& statement : block.statements)
        std::visit(Match{
                       [&](const Push& s) { std::ranges::for_each(s.values, escape); },
                       [&](const StoreField& s) { escape(s.value); },
                       [](const Pull&) {},
                       [](const LoadField&) {},
                       [](const Binary&) {},
                       [](const InstanceOf&) {},
                       [](const Length&) {},
                       [&](const auto&) { forEachOperand(statement.operation, escape); },
                   },
                   statement.operation);
    forEachOperand(block.terminator, escape);
    return escaping;
}

class PushRules {
public:
    PushRules(Rewriting& rewriting, bool keepsUnread)
        : rewriting_(rewriting), keepsUnread_(keepsUnread), blocks_(rewriting.function.blocks), flow_(rewriting.flow),
          contents_(rewriting), loopBodies_(blocks_.size()) {
        surveyPushes();
        for (const Block& block : blocks_) escaping_.push_back(escapingIn(rewriting, block));
        for (const BlockId block : flow_.order())
            for (BlockId head = flow_.loopOf(block); head != none; head = flow_.outerLoop(head))
                loopBodies_[head].push_back(block);
    }

    void run() {
        for (const BlockId block : flow_.order()) {
            if (flow_.isLoopHead(block))
                pushAroundLoop(block);
            else if (flow_.predecessors(block).size() > 1)
                pushOutOfBranches(block);
            sinkWithin(block);
            leave(block);
        }
    }

private:
    /// Each location with one of its pushes.
    using Candidates = std::map<Location, Statement>;

    void surveyPushes() {
        std::vector<bool> isKey(rewriting_.function.variables.size());
        for (const BlockId block : flow_.order())
            for (const Statement& statement : blocks_[block].statements) {
                const auto* push = std::get_if<Push>(&statement.operation);
                if (push == nullptr) continue;
                for (const Operand& key : push->keys)
                    if (!key.isConstant()) isKey[key.variable] = true;
                pushedAt_[push->keys.front().variable][push->layout].push_back(flow_.rank(block));
            }
        live_ = liveOnEntry(rewriting_.function, flow_, isKey);
    }

    [[nodiscard]] std::span<Statement> tailOf(BlockId block) const {
        const std::span<Statement> statements = blocks_[block].statements;
        const std::size_t length =
            std::find_if_not(statements.rbegin(), statements.rend(), isPush) - statements.rbegin();
        return statements.last(std::min(length, mostInFlight));
    }

    [[nodiscard]] bool isLiveAt(BlockId block, const Operand& key) const {
        return key.isConstant() || std::ranges::binary_search(live_[block], key.variable);
    }

    [[nodiscard]] bool isIdlePart(BlockId block, const Location& location) const {
        const auto& parts = pushedAt_.at(location.object.variable);
        if (parts.size() <= mostPartsThatTravel) return false;
        const std::vector<std::uint32_t>& ranks = parts.at(location.layout);
        const auto next = std::ranges::lower_bound(ranks, flow_.rank(block));
        return next == ranks.end() || *next > flow_.rank(block) + farthestPushOfPart;
    }

    /// Whether a later push could take the place of one that goes on to this block. None can for a whole array.
    [[nodiscard]] bool isWorthMovingTo(BlockId block, const Location& location) const {
        return !location.object.isConstant() && isLiveAt(block, location.object) && !isIdlePart(block, location) &&
               (location.index ? isLiveAt(block, *location.index) : !rewriting_.isArray(location));
    }

    void addTail(BlockId from, BlockId to, Candidates& candidates) const {
        for (const Statement& push : tailOf(from))
            if (const Location location = rewriting_.locate(push); isWorthMovingTo(to, location))
                candidates.emplace(location, push);
    }

    /// Starts each of the blocks with a push of what the candidates hold there, which changes nothing. Drops the
    /// candidates for which that is not known.
    void restate(Candidates& candidates, const std::vector<BlockId>& targets, Rule rule) {
        std::erase_if(candidates, [&](const auto& candidate) {
            return std::ranges::any_of(targets, [&](BlockId target) {
                const std::optional<Contents::Sources> sources = contents_.trace({target, 0}, candidate.first);
                return !sources || sources->maybeAbsent;
            });
        });
        std::vector<std::vector<Statement>> pushes(targets.size());
        for (const auto& [location, old] : candidates) {
            rewriting_.fire(rule, old);
            for (std::size_t i = 0; i < targets.size(); ++i)
                pushes[i].push_back(
                    {Push{location.layout, location.keys(), contents_.build({targets[i], 0}, location)}, old.position});
        }
        contents_.commit();
        for (std::size_t i = 0; i < targets.size(); ++i) prepend(targets[i], pushes[i]);
    }

    void prepend(BlockId block, const std::vector<Statement>& pushes) {
        blocks_[block].statements.insert(blocks_[block].statements.begin(), pushes.begin(), pushes.end());
    }

    /// Removes the candidates' pushes from a block, or only those after its last pull.
    void erase(const Candidates& candidates, BlockId block, bool onlyUnread) {
        std::vector<Statement>& statements = blocks_[block].statements;
        const auto first =
            onlyUnread ? std::find_if(statements.rbegin(), statements.rend(), isPull).base() : statements.begin();
        const auto isCandidate = [&](const Statement& s) {
            return isPush(s) && candidates.contains(rewriting_.locate(s));
        };
        statements.erase(std::remove_if(first, statements.end(), isCandidate), statements.end());
    }

    /// push-out-of-branches:  x = pull(a); if (c) { push(a, y) }  =>  x = pull(a); if (c) { }; push(a, c ? y : x)
    void pushOutOfBranches(BlockId join) {
        Candidates candidates;
        for (const BlockId from : flow_.predecessors(join)) addTail(from, join, candidates);
        if (candidates.empty()) return;
        restate(candidates, {join}, Rule::PushOutOfBranches);
        for (const BlockId from : flow_.predecessors(join)) erase(candidates, from, true);
    }

    /// push-around-loop:  push(a, x); while (c) { push(a, y) }  =>  while (c) { x = y }; push(a, x)
    /// Nothing in the loop may read the location. Every way out gets the push, exceptional ones too.
    void pushAroundLoop(BlockId head) {
        Candidates candidates;
        std::vector<BlockId> entries(flow_.predecessors(head).begin(), flow_.predecessors(head).end());
        std::erase_if(entries, [&](BlockId from) { return flow_.inLoop(from, head); });
        for (const BlockId from : entries) addTail(from, head, candidates);
        std::vector<BlockId> exits;
        for (const BlockId block : loopBodies_[head]) {
            for (const Statement& statement : blocks_[block].statements)
                if (isPush(statement) && candidates.size() < mostInFlight)
                    if (const Location location = rewriting_.locate(statement); isWorthMovingTo(head, location))
                        candidates.emplace(location, statement);
            forEachSuccessor(blocks_[block].terminator, [&](BlockId next) {
                if (!flow_.inLoop(next, head) && !rewriting_.endsRunUnread(next)) exits.push_back(next);
            });
        }
        std::erase_if(candidates, [&](const auto& candidate) {
            return std::ranges::any_of(loopBodies_[head],
                                       [&](BlockId block) { return rewriting_.mayRead(block, candidate.first); });
        });
        restate(candidates, exits, Rule::PushAroundLoop);
        for (const BlockId from : entries) erase(candidates, from, true);
        for (const BlockId block : loopBodies_[head]) erase(candidates, block, false);
    }

    /// Moves the pushes that must land to `landed`, with the earlier ones that they may alias, as those cannot pass.
    void land(std::vector<Statement>& flying, std::vector<Statement>& landed,
              const std::function<bool(const Location&)>& mustLand) const {
        if (flying.empty()) return;
        std::vector<Location> landing;
        std::vector<bool> lands(flying.size());
        for (std::size_t i = flying.size(); i-- > 0;) {
            const Location location = rewriting_.locate(flying[i]);
            lands[i] = mustLand(location) || std::ranges::any_of(landing, [&](const Location& later) {
                           return rewriting_.mayAlias(location, later);
                       });
            if (lands[i]) landing.push_back(location);
        }
        for (std::size_t i = 0; i < flying.size(); ++i)
            if (lands[i]) landed.push_back(std::move(flying[i]));
        keepIndices(flying, [&](std::size_t i) { return !lands[i]; });
    }

    void drop(std::vector<Statement>& flying, Rule rule, const std::function<bool(const Location&)>& isDead) const {
        std::erase_if(flying, [&](const Statement& push) {
            if (!isDead(rewriting_.locate(push))) return false;
            rewriting_.fire(rule, push);
            return true;
        });
    }

    /// Moves each push down to the first pull that may read it.
    /// push-before-push:  push(a, x); push(a, y)  =>  push(a, y)
    void sinkWithin(BlockId block) {
        if (std::ranges::none_of(blocks_[block].statements, isPush)) return;
        std::vector<Statement> landed;
        landed.reserve(blocks_[block].statements.size());
        std::vector<Statement> flying;
        for (Statement& statement : blocks_[block].statements) {
            if (isPush(statement)) {
                const Location later = rewriting_.locate(statement);
                drop(flying, Rule::PushBeforePush, [&](const Location& earlier) { return later.covers(earlier); });
                if (flying.size() == mostInFlight) {
                    landed.push_back(std::move(flying.front()));
                    flying.erase(flying.begin());
                }
            } else if (isPull(statement)) {
                const Location read = rewriting_.locate(statement);
                land(flying, landed, [&](const Location& written) { return rewriting_.mayAlias(written, read); });
            }
            (isPush(statement) ? flying : landed).push_back(std::move(statement));
        }
        std::ranges::move(flying, std::back_inserter(landed));
        blocks_[block].statements = std::move(landed);
    }

    /// Whether the object was allocated here, has not escaped by the end of the block, and is not named after it.
    [[nodiscard]] bool diesIn(BlockId block, const Operand& object) const {
        bool dead = rewriting_.isAllocation(object);
        forEachSuccessor(blocks_[block].terminator, [&](BlockId next) { dead = dead && !isLiveAt(next, object); });
        std::set<BlockId> seen{block};
        for (std::vector<BlockId> pending{block}; dead && !pending.empty();) {
            const BlockId earlier = pending.back();
            pending.pop_back();
            dead = !escaping_[earlier].contains(object.variable) && seen.size() < farthestEscape;
            if (earlier == rewriting_.definingBlock(object.variable)) continue;
            for (const BlockId from : flow_.predecessors(earlier))
                if (seen.insert(from).second) pending.push_back(from);
        }
        return dead;
    }

    /// push-at-end:          push(a, x); halt                 =>  halt
    /// push-of-dead-object:  a = new; push(a, x); return      =>  a = new; return
    /// push-past-call:       push(a, x); f()                  =>  f(); push(a, x), and again where f has thrown
    /// push-into-branches:   push(a, x); if (c) { } else { }  =>  if (c) { push(a, x) } else { push(a, x) }
    void leave(BlockId block) {
        std::vector<Statement>& statements = blocks_[block].statements;
        const Terminator& terminator = blocks_[block].terminator;
        const std::span<Statement> tail = tailOf(block);
        std::vector<Statement> flying(std::make_move_iterator(tail.begin()), std::make_move_iterator(tail.end()));
        statements.resize(statements.size() - flying.size());

        drop(flying, Rule::PushAtEnd, [&](const Location&) { return endsRun(terminator); });
        drop(flying, Rule::PushOfDeadObject,
             [&](const Location& location) { return !keepsUnread_ && diesIn(block, location.object); });
        const auto* call = std::get_if<Call>(&terminator);
        land(flying, statements, [&](const Location& location) {
            if (std::holds_alternative<Jump>(terminator)) return true;
            if (call != nullptr && (rewriting_.mayRead(*call, location) || rewriting_.mayWrite(*call, location)))
                return true;
            bool worthMoving = false;
            forEachSuccessor(terminator,
                             [&](BlockId next) { worthMoving = worthMoving || isWorthMovingTo(next, location); });
            return !worthMoving;
        });
        for (const Statement& push : flying)
            rewriting_.fire(call != nullptr ? Rule::PushPastCall : Rule::PushIntoBranches, push);
        forEachSuccessor(terminator, [&](BlockId next) { prepend(next, flying); });
    }

    Rewriting& rewriting_;
    bool keepsUnread_;
    std::vector<Block>& blocks_;
    const ControlFlow& flow_;
    Contents contents_;
    // As they were before any push moved. Pushes only move down, so a stale answer errs on the safe side.
    std::vector<std::vector<VariableId>> live_;
    std::map<VariableId, std::map<LayoutId, std::vector<std::uint32_t>>> pushedAt_; ///< The ranks of the blocks.
    std::vector<std::set<VariableId>> escaping_;
    std::vector<std::vector<BlockId>> loopBodies_; ///< By head.
};

} // namespace

void sinkPushes(Rewriting& rewriting, bool keepsUnread) {
    PushRules(rewriting, keepsUnread).run();
}

/// push-of-pulled:  x = pull(a); push(a, x)  =>  x = pull(a)
void removeUnchangedPushes(Rewriting& rewriting) {
    const Contents contents(rewriting);
    for (const BlockId block : rewriting.flow.order()) {
        std::vector<Statement>& statements = rewriting.function.blocks[block].statements;
        std::vector<bool> unchanged(statements.size());
        for (std::size_t index = 0; index < statements.size(); ++index) {
            if (!isPush(statements[index])) continue;
            const Contents::Scan scan = contents.scan({block, index}, rewriting.locate(statements[index]));
            unchanged[index] =
                scan.found != nullptr && scan.possibleAliases.empty() &&
                std::ranges::equal(contents.valuesOf(*scan.found), contents.valuesOf(statements[index]), sameValue);
            if (unchanged[index]) rewriting.fire(Rule::PushOfPulled, statements[index]);
        }
        keepIndices(statements, [&](std::size_t index) { return !unchanged[index]; });
    }
}

} // namespace jhorn::heapmodel
