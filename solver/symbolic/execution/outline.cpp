#include "solver/symbolic/execution/outline.hpp"

#include "ir/analysis/call_graph.hpp"
#include "ir/analysis/liveness.hpp"
#include "ir/traversal.hpp"

namespace jhorn::solver::symbolic {
namespace {

using Outlines = std::vector<std::optional<Outline>>;

bool isArithmetic(const ir::Statement& statement) {
    return std::holds_alternative<ir::Binary>(statement.operation) ||
           std::holds_alternative<ir::Convert>(statement.operation) ||
           std::holds_alternative<ir::Select>(statement.operation);
}

Prospects prospectsOf(const ir::Terminator& terminator, const Outline& outline, const Outlines& outlines) {
    Prospects all{.fail = std::holds_alternative<ir::Fail>(terminator) ||
                          std::holds_alternative<ir::Unsupported>(terminator),
                  .returns = std::holds_alternative<ir::Return>(terminator),
                  .throws = std::holds_alternative<ir::Throw>(terminator)};
    const auto include = [&](ir::BlockId block) {
        const Prospects& next = outline.prospects[block];
        all = {all.fail || next.fail, all.returns || next.returns, all.throws || next.throws};
    };
    if (const auto* call = std::get_if<ir::Call>(&terminator)) {
        const Prospects callee = outlines[call->callee]->prospects.front();
        all.fail = callee.fail;
        if (callee.returns) include(call->returned);
        if (callee.throws && call->threw != ir::none) include(call->threw);
    } else {
        ir::forEachSuccessor(terminator, include);
    }
    return all;
}

/// One pass from the last block to the first. True if it changed anything.
bool updateProspects(Outline& outline, const Outlines& outlines) {
    bool changed = false;
    for (auto block = outline.flow.order().rbegin(); block != outline.flow.order().rend(); ++block) {
        const Prospects now = prospectsOf(outline.function.blocks[*block].terminator, outline, outlines);
        changed = changed || now != outline.prospects[*block];
        outline.prospects[*block] = now;
    }
    return changed;
}

/// It makes no object, and does not tell equal strings apart.
bool onlyReadsTexts(const ir::Statement& statement) {
    const ir::Operation& operation = statement.operation;
    if (const auto* binary = std::get_if<ir::Binary>(&operation))
        return binary->left.type != Type::Ref || binary->left == ir::null || binary->right == ir::null;
    if (const auto* intrinsic = std::get_if<ir::Intrinsic>(&operation))
        return intrinsic->op == IntrinsicOp::CharAt || intrinsic->op == IntrinsicOp::IndexOf ||
               intrinsic->op == IntrinsicOp::StringEquals;
    return isArithmetic(statement) || std::holds_alternative<ir::Length>(operation);
}

/// What happens on the way to a throw does not count, so that must not be caught on the way to a return.
bool isFunctional(const Outline& outline, const Outlines& outlines) {
    return std::ranges::all_of(outline.flow.order(), [&](ir::BlockId id) {
        const ir::Block& block = outline.function.blocks[id];
        if (!outline.prospects[id].returns) return true;
        if (const auto* call = std::get_if<ir::Call>(&block.terminator))
            if (!outlines[call->callee]->isFunctional ||
                (call->threw != ir::none && outline.prospects[call->threw].returns))
                return false;
        return std::ranges::all_of(block.statements, onlyReadsTexts);
    });
}

} // namespace

Outline::Outline(const ir::Function& outlined)
    : function(outlined), flow(outlined), prospects(outlined.blocks.size()), onlyComputes(outlined.blocks.size()),
      places_(outlined.blocks.size()), nextRounds_(outlined.blocks.size()), loopNumbers_(outlined.blocks.size()) {
    std::uint32_t loops = 0;
    for (const ir::BlockId block : flow.order()) {
        onlyComputes[block] = std::ranges::all_of(function.blocks[block].statements, isArithmetic);
        if (flow.isLoopHead(block)) loopNumbers_[block] = ++loops;
    }
    hasLoop = loops > 0;

    // A loop takes one stretch of places where its head stands in the order, and its blocks fill it in that order.
    const auto around = [&](ir::BlockId block) {
        return flow.isLoopHead(block) ? flow.outerLoop(block) : flow.loopOf(block);
    };
    std::vector<std::uint32_t> extent(places_.size(), 1);
    for (auto block = flow.order().rbegin(); block != flow.order().rend(); ++block) {
        if (flow.isLoopHead(*block)) ++extent[*block];
        if (around(*block) != ir::none) extent[around(*block)] += extent[*block];
    }
    std::uint32_t outermost = 0;
    for (const ir::BlockId block : flow.order()) {
        std::uint32_t& next = around(block) == ir::none ? outermost : nextRounds_[around(block)];
        places_[block] = next;
        nextRounds_[block] = next + 1;
        next += extent[block];
    }
}

const std::vector<ir::VariableId>& Outline::liveAt(ir::BlockId block) {
    if (live_.empty()) live_ = ir::liveOnEntry(function, flow);
    return live_[block];
}

Outlines outlinesOf(const ir::Program& program) {
    const ir::CallGraph graph(program);
    Outlines outlines(program.functions.size());
    for (const std::vector<ir::FunctionId>& component : graph.components) {
        for (const ir::FunctionId id : component)
            outlines[id].emplace(program.functions[id]).recursive = graph.recursive[id];
        for (bool changed = true; changed;) {
            changed = false;
            for (const ir::FunctionId id : component) changed = updateProspects(*outlines[id], outlines) || changed;
        }
        for (const ir::FunctionId id : component) outlines[id]->isFunctional = isFunctional(*outlines[id], outlines);
    }
    return outlines;
}

} // namespace jhorn::solver::symbolic
