#include "ir/analysis/call_graph.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::ir {
namespace {

/// What becomes of the exceptions that leave a function.
enum class Fate : std::uint8_t { Unseen, Halts, Fails, Handled };

/// The fate of an exception that lands in `landing`, in a function whose own exceptions meet `ownFate`.
Fate fateAt(const Function& function, BlockId landing, Fate ownFate) {
    const Block* block = &function.blocks[landing];
    VariableId exception = block->parameters.front();
    if (const auto* jump = std::get_if<Jump>(&block->terminator); jump != nullptr && block->statements.empty()) {
        block = &function.blocks[jump->edge.target];
        for (std::size_t i = 0; i < block->parameters.size(); ++i)
            if (jump->edge.arguments[i].variable == exception) exception = block->parameters[i];
    }
    if (!block->statements.empty()) return Fate::Handled;
    return std::visit(Match{
                          [&](const Halt& t) { return t.assumptionFailed ? Fate::Handled : Fate::Halts; },
                          [&](const Throw& t) { return t.values[0].variable == exception ? ownFate : Fate::Handled; },
                          [&](const Fail& t) {
                              const bool same = t.kind == FailureKind::Exception && t.shown.size() == 1 &&
                                                t.shown[0].value.variable == exception;
                              return same ? Fate::Fails : Fate::Handled;
                          },
                          [](const auto&) { return Fate::Handled; },
                      },
                      block->terminator);
}

void endRunsAtUncaughtThrows(Program& program) {
    std::vector<Fate> fates(program.functions.size(), Fate::Unseen);
    fates[program.entry] = Fate::Handled;
    for (std::vector<FunctionId> pending{program.entry}; !pending.empty();) {
        const FunctionId caller = pending.back();
        pending.pop_back();
        for (const Block& block : program.functions[caller].blocks) {
            const auto* call = std::get_if<Call>(&block.terminator);
            if (call == nullptr) continue;
            const Fate here =
                call->threw == none ? Fate::Handled : fateAt(program.functions[caller], call->threw, fates[caller]);
            Fate& fate = fates[call->callee];
            if (fate == here || fate == Fate::Handled) continue;
            fate = fate == Fate::Unseen ? here : Fate::Handled;
            pending.push_back(call->callee);
        }
    }
    for (FunctionId id = 0; id < fates.size(); ++id)
        for (Block& block : program.functions[id].blocks) {
            const auto* exit = std::get_if<Throw>(&block.terminator);
            if (exit != nullptr && fates[id] == Fate::Halts) block.terminator = Halt{};
            if (exit != nullptr && fates[id] == Fate::Fails)
                block.terminator = Fail{FailureKind::Exception, {{"", exit->values.front()}}};
        }
}

bool reachesThrow(const Function& function, const std::vector<bool>& mayThrow) {
    std::vector<bool> seen(function.blocks.size());
    for (std::vector<BlockId> pending{0}; !pending.empty();) {
        const Terminator& terminator = function.blocks[pending.back()].terminator;
        pending.pop_back();
        if (std::holds_alternative<Throw>(terminator)) return true;
        const auto* call = std::get_if<Call>(&terminator);
        forEachSuccessor(terminator, [&](BlockId next) {
            if (seen[next] || (call != nullptr && next == call->threw && !mayThrow[call->callee])) return;
            seen[next] = true;
            pending.push_back(next);
        });
    }
    return false;
}

} // namespace

void removeIdleHandlers(Program& program) {
    const CallGraph calls(program);
    std::vector<bool> mayThrow(program.functions.size());
    for (const std::vector<FunctionId>& component : calls.components) {
        const bool any = std::ranges::any_of(
            component, [&](FunctionId member) { return reachesThrow(program.functions[member], mayThrow); });
        for (const FunctionId member : component) mayThrow[member] = any;
    }
    // Nothing is known of the functions that the entry does not reach.
    for (const std::vector<FunctionId>& component : calls.components)
        for (const FunctionId member : component)
            for (Block& block : program.functions[member].blocks)
                if (auto* call = std::get_if<Call>(&block.terminator); call != nullptr && !mayThrow[call->callee])
                    call->threw = none;
}

void resolveExceptions(Program& program) {
    endRunsAtUncaughtThrows(program);
    removeIdleHandlers(program);
    tidy(program);
}

} // namespace jhorn::ir
