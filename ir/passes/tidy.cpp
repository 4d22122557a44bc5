#include "ir/analysis/call_graph.hpp"
#include "ir/passes/passes.hpp"

#include <algorithm>

namespace jhorn::ir {
namespace {

/// Each round can only find what the one before uncovered, so a few are enough; the bound keeps the cost linear.
constexpr int maxRounds = 6;

std::size_t countBranches(const Function& function) {
    return std::ranges::count_if(function.blocks,
                                 [](const Block& block) { return std::holds_alternative<Branch>(block.terminator); });
}

} // namespace

void removeUnreachableFunctions(Program& program) {
    const CallGraph calls(program);
    std::vector<Function> kept;
    std::vector<FunctionId> numbers(program.functions.size(), none);
    for (FunctionId id = 0; id < numbers.size(); ++id) {
        if (id != program.entry && calls.callers[id].empty()) continue;
        numbers[id] = static_cast<FunctionId>(kept.size());
        kept.push_back(std::move(program.functions[id]));
    }
    for (Function& function : kept)
        for (Block& block : function.blocks)
            if (auto* call = std::get_if<Call>(&block.terminator)) call->callee = numbers[call->callee];
    program.functions = std::move(kept);
    program.entry = numbers[program.entry];
}

void tidy(const Program& program, Function& function) {
    for (int round = 0; round < maxRounds; ++round) {
        const std::size_t branches = countBranches(function);
        foldConstants(program, function);
        removeDeadCode(function);
        cleanControlFlow(function);
        if (countBranches(function) == branches) break;
    }
}

void tidy(Program& program) {
    removeUnreachableFunctions(program);
    for (Function& function : program.functions) tidy(program, function);
    removeUnreachableFunctions(program);
}

} // namespace jhorn::ir
