#include "ir/analysis/call_graph.hpp"
#include "ir/passes/passes.hpp"

namespace jhorn::ir {
namespace {

/// In blocks, for all copies together.
constexpr std::size_t allowance = 20'000;

} // namespace

void separateDispatch(Program& program) {
    const CallGraph calls(program);
    std::size_t left = allowance;
    for (FunctionId id = 0; id < calls.callers.size(); ++id)
        for (BlockId block = 0; block < program.functions[id].blocks.size(); ++block) {
            auto* call = std::get_if<Call>(&program.functions[id].blocks[block].terminator);
            if (call == nullptr || !calls.recursive[call->callee] || calls.callers[call->callee].size() < 2) continue;
            const Function& callee = program.functions[call->callee];
            if (!callee.synthetic || callee.initialiser || callee.blocks.size() > left) continue;
            left -= callee.blocks.size();
            Function copy = callee;
            call->callee = static_cast<FunctionId>(program.functions.size());
            program.functions.push_back(std::move(copy));
        }
}

} // namespace jhorn::ir
