// push-before-fill:  a = new int[n]; push(a, 0); for (i = 0; i < n; i++) push(a[i], x)  =>  the loop alone
// The loop writes every element before anything can read one, so the invariant need not allow for the defaults.
#include "heapmodel/rewrite/rewriting.hpp"
#include "ir/analysis/definitions.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace jhorn::heapmodel {
namespace {

using namespace ir;

/// `for (counter = 0; counter < bound; counter++)`, entered from one block and continued from one.
struct CountingLoop {
    BlockId head;
    BlockId entry;
    BlockId latch;
    BlockId exit;
    Operand counter;
    Operand bound;
};

class Fills {
public:
    explicit Fills(Rewriting& rewriting)
        : rewriting_(rewriting), function_(rewriting.function), flow_(rewriting.flow),
          definitions_(findDefinitions(function_, flow_)) {}

    /// The push of the defaults that this loop makes needless.
    [[nodiscard]] std::optional<Point> overwrittenBy(BlockId head) const {
        const std::optional<CountingLoop> loop = countingLoopAt(head);
        if (!loop) return std::nullopt;
        for (BlockId block = loop->latch; block != head; block = flow_.immediateDominator(block))
            for (const Statement& statement : function_.blocks[block].statements) {
                if (!isPush(statement)) continue;
                const Location element = rewriting_.locate(statement);
                const New* array = definitionOf<New>(element.object);
                if (element.index != loop->counter || array == nullptr || !sameValue(*array->length, loop->bound))
                    continue;
                if (const std::optional<Point> push = unreadDefaults(*loop, {element.layout, element.object}))
                    return push;
            }
        return std::nullopt;
    }

private:
    template <class Kind>
    [[nodiscard]] const Kind* definitionOf(const Operand& operand) const {
        return operand.isConstant() ? nullptr : operationAt<Kind>(function_, definitions_[operand.variable]);
    }

    [[nodiscard]] std::optional<CountingLoop> countingLoopAt(BlockId head) const {
        const Block& block = function_.blocks[head];
        const auto* branch = std::get_if<Branch>(&block.terminator);
        const Binary* test = branch != nullptr ? definitionOf<Binary>(branch->condition) : nullptr;
        const std::span<const BlockId> from = flow_.predecessors(head);
        if (test == nullptr || test->op != Operator::Less || from.size() != 2) return std::nullopt;
        const auto counter = std::ranges::find(block.parameters, test->left.variable);
        if (counter == block.parameters.end()) return std::nullopt;
        const auto passedBy = [&](BlockId id) {
            return std::get<Jump>(function_.blocks[id].terminator).edge.arguments[counter - block.parameters.begin()];
        };
        const Binary* step = definitionOf<Binary>(passedBy(from.back()));
        const bool counts = sameValue(passedBy(from.front()), constant(Type::Int, 0)) && step != nullptr &&
                            step->op == Operator::Add && step->left == test->left &&
                            step->right == constant(Type::Int, 1);
        if (!counts || flow_.inLoop(branch->ifFalse.target, head)) return std::nullopt;
        return CountingLoop{head, from.front(), from.back(), branch->ifFalse.target, test->left, test->right};
    }

    /// Whether the block reads none of the array, and every way on from it is allowed or ends the run unread.
    [[nodiscard]] bool isBlind(BlockId id, const Location& array, const std::function<bool(BlockId)>& allowed) const {
        bool blind = !rewriting_.mayRead(id, array);
        forEachSuccessor(function_.blocks[id].terminator,
                         [&](BlockId next) { blind = blind && (allowed(next) || rewriting_.endsRunUnread(next)); });
        return blind;
    }

    [[nodiscard]] std::optional<Point> unreadDefaults(const CountingLoop& loop, const Location& array) const {
        const BlockId allocation = definitions_[array.object.variable].block;
        if (flow_.inLoop(allocation, loop.head)) return std::nullopt;
        const auto staysOrIsDone = [&](BlockId next) { return next == loop.exit || flow_.inLoop(next, loop.head); };
        std::set<BlockId> seen{loop.head, loop.latch};
        for (std::vector<BlockId> pending{loop.head, loop.latch}; !pending.empty();) {
            const BlockId block = pending.back();
            pending.pop_back();
            if (!isBlind(block, array, staysOrIsDone)) return std::nullopt;
            for (const BlockId from : flow_.predecessors(block))
                if (block != loop.head && seen.insert(from).second) pending.push_back(from);
        }
        for (BlockId block = loop.entry, next = loop.head;;
             next = std::exchange(block, flow_.predecessors(block).front())) {
            if (!isBlind(block, array, [&](BlockId id) { return id == next; })) return std::nullopt;
            for (Point at{block, 1}; at.step <= function_.blocks[block].statements.size(); ++at.step)
                if (const auto* push = operationAt<Push>(function_, at); push != nullptr && push->keys == array.keys())
                    return at;
            if (block == allocation || flow_.predecessors(block).size() != 1) return std::nullopt;
        }
    }

    const Rewriting& rewriting_;
    const Function& function_;
    const ControlFlow& flow_;
    std::vector<Point> definitions_;
};

} // namespace

void removeOverwrittenDefaults(Rewriting& rewriting) {
    const Fills fills(rewriting);
    std::set<std::pair<BlockId, std::uint32_t>, std::greater<>> needless;
    for (const BlockId block : rewriting.flow.order())
        if (const std::optional<Point> push =
                rewriting.flow.isLoopHead(block) ? fills.overwrittenBy(block) : std::nullopt)
            needless.emplace(push->block, push->step - 1);
    for (const auto& [block, index] : needless) {
        std::vector<Statement>& statements = rewriting.function.blocks[block].statements;
        rewriting.fire(Rule::PushBeforeFill, statements[index]);
        statements.erase(statements.begin() + index);
    }
}

} // namespace jhorn::heapmodel
