#include "ir/arithmetic.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace jhorn::ir {
namespace {

constexpr std::size_t farthestBlocks = 8;
constexpr std::size_t longestBlock = 16;

/// Follows the one way that constants leave open, and never round a loop, so each variable has one value.
class Lookahead {
public:
    explicit Lookahead(const Function& function) : function_(function) {}

    /// The block in which the run ends, if that is certain and took a branch to find out.
    const Block* endAfter(const Edge& first) {
        bool hasBranched = false;
        for (const Edge* edge = &first; visited_.insert(edge->target).second && visited_.size() <= farthestBlocks;) {
            const Block& block = function_.blocks[edge->target];
            if (block.statements.size() > longestBlock) return nullptr;
            enter(block, *edge);
            const Terminator& terminator = block.terminator;
            if (std::holds_alternative<Halt>(terminator) || std::holds_alternative<Fail>(terminator))
                return hasBranched ? &block : nullptr;
            const auto* branch = std::get_if<Branch>(&terminator);
            if (const auto* jump = std::get_if<Jump>(&terminator)) {
                edge = &jump->edge;
            } else if (const std::optional<Bits> condition = branch ? valueOf(branch->condition) : std::nullopt) {
                edge = *condition != 0 ? &branch->ifTrue : &branch->ifFalse;
                hasBranched = true;
            } else {
                return nullptr;
            }
        }
        return nullptr;
    }

private:
    [[nodiscard]] std::optional<Bits> valueOf(const Operand& operand) const {
        if (operand.isConstant()) return operand.bits;
        return known_.contains(operand.variable) ? std::optional(known_.at(operand.variable)) : std::nullopt;
    }

    void enter(const Block& block, const Edge& edge) {
        // All at once, since on a back edge an argument may be one of the parameters.
        std::map<VariableId, Bits> passed;
        for (std::size_t i = 0; i < edge.arguments.size(); ++i)
            if (const std::optional<Bits> value = valueOf(edge.arguments[i])) passed[block.parameters[i]] = *value;
        known_.merge(passed);
        for (const Statement& statement : block.statements) {
            const auto* test = std::get_if<Binary>(&statement.operation);
            if (test == nullptr || !isComparison(test->op) || !isIntegral(test->left.type)) continue;
            const std::optional<Bits> left = valueOf(test->left);
            const std::optional<Bits> right = valueOf(test->right);
            if (left && right) known_[test->result] = evaluate(test->op, promoted(test->left.type), *left, *right);
        }
    }

    const Function& function_;
    std::set<BlockId> visited_;
    std::map<VariableId, Bits> known_;
};

void endPathsIn(Function& function) {
    std::vector<Edge*> doomed;
    std::vector<Block> endings;
    for (Block& block : function.blocks)
        forEachEdge(block.terminator, [&](Edge& edge) {
            if (std::ranges::none_of(edge.arguments, &Operand::isConstant)) return;
            const Block* end = Lookahead(function).endAfter(edge);
            if (end == nullptr) return;
            Block ending{.terminator = end->terminator, .position = end->position};
            if (auto* failure = std::get_if<Fail>(&ending.terminator)) {
                failure->shown.clear();
                if (failure->kind == FailureKind::Exception) ending.position = block.position;
            }
            doomed.push_back(&edge);
            endings.push_back(std::move(ending));
        });
    for (std::size_t i = 0; i < doomed.size(); ++i) *doomed[i] = {static_cast<BlockId>(function.blocks.size() + i)};
    function.blocks.insert(function.blocks.end(), endings.begin(), endings.end());
}

} // namespace

void endDoomedPaths(Program& program) {
    for (Function& function : program.functions) endPathsIn(function);
    tidy(program);
}

} // namespace jhorn::ir
