#include "ir/analysis/call_graph.hpp"
#include "ir/analysis/control_flow.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::ir {
namespace {

// Sizes count statements and blocks. A tiny callee is always inlined. A larger one is inlined while the copies that
// this adds to the program stay within an allowance, so the program grows by no more than a constant factor.
constexpr std::size_t tinySize = 30;
constexpr std::size_t largestSize = 1500;
constexpr std::size_t allowance = 12000;

std::size_t sizeOf(const Function& function) {
    std::size_t size = function.blocks.size();
    for (const Block& block : function.blocks) size += block.statements.size();
    return size;
}

void inlineCall(const Program& program, Function& caller, BlockId at) {
    const Call call = std::get<Call>(caller.blocks[at].terminator);
    const Position callPosition = caller.blocks[at].position;
    const Function& callee = program.functions[call.callee];
    const auto firstVariable = static_cast<VariableId>(caller.variables.size());
    const auto firstBlock = static_cast<BlockId>(caller.blocks.size());
    caller.variables.insert(caller.variables.end(), callee.variables.begin(), callee.variables.end());
    // The names of a library's locals would mean nothing in the user's invariants.
    if (callee.origin != Origin::User)
        for (VariableId id = firstVariable; id < caller.variables.size(); ++id) caller.variables[id].name.clear();

    const auto rename = [&](VariableId& variable) { variable += firstVariable; };
    const auto relocate = [&](Position& position) {
        if (position.line == 0 || program.files[position.file].origin == Origin::Library) position = callPosition;
    };
    for (Block block : callee.blocks) {
        std::ranges::for_each(block.parameters, rename);
        for (Statement& statement : block.statements) {
            std::ranges::for_each(resultsOf(statement.operation), rename);
            relocate(statement.position);
        }
        forEachOperand(block, [&](Operand& operand) {
            if (!operand.isConstant()) rename(operand.variable);
        });
        forEachSuccessor(block.terminator, [&](BlockId& next) { next += firstBlock; });
        relocate(block.position);
        if (const auto* exit = std::get_if<Return>(&block.terminator))
            block.terminator = Jump{{call.returned, exit->values}};
        if (const auto* exit = std::get_if<Throw>(&block.terminator)) {
            if (call.threw == none) throw InternalError(callee.name + " throws where no handler is");
            block.terminator = Jump{{call.threw, exit->values}};
        }
        caller.blocks.push_back(std::move(block));
    }
    caller.blocks[at].terminator = Jump{{firstBlock, call.arguments}};
}

} // namespace

void inlineCalls(Program& program) {
    const CallGraph calls(program);
    std::vector<bool> worthInlining(program.functions.size());
    std::size_t allowanceLeft = allowance;
    for (const std::vector<FunctionId>& component : calls.components)
        for (const FunctionId id : component) {
            Function& function = program.functions[id];
            const ControlFlow flow(function);
            const std::size_t blocksBefore = function.blocks.size();
            for (const BlockId block : flow.order()) {
                const auto* call = std::get_if<Call>(&function.blocks[block].terminator);
                if (call == nullptr || !worthInlining[call->callee]) continue;
                // Elsewhere, only its mark shows that an initialiser runs at most once.
                const bool runsOnce =
                    id == program.entry && flow.loopOf(block) == none && calls.callers[call->callee].size() == 1;
                if (runsOnce || !program.functions[call->callee].initialiser) inlineCall(program, function, block);
            }
            if (function.blocks.size() != blocksBefore) tidy(program, function);

            if (id == program.entry || calls.recursive[id]) continue;
            const std::size_t size = sizeOf(function);
            const std::size_t growth = size <= tinySize ? 0 : size * (calls.callers[id].size() - 1);
            const bool isMain = calls.callers[id] == std::vector{program.entry};
            worthInlining[id] = isMain || (size <= largestSize && growth <= allowanceLeft);
            if (worthInlining[id]) allowanceLeft -= growth;
        }
    tidy(program);
}

} // namespace jhorn::ir
