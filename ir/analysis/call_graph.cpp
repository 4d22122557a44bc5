#include "ir/analysis/call_graph.hpp"

#include <algorithm>

namespace jhorn::ir {

/// Tarjan's algorithm, with a stack of its own because call chains can be deep.
CallGraph::CallGraph(const Program& program)
    : callees(program.functions.size()), callers(program.functions.size()), recursive(program.functions.size()) {
    std::vector<std::uint32_t> number(callees.size(), none);
    std::vector<std::uint32_t> low(callees.size());
    std::vector<bool> finished(callees.size());
    std::vector<FunctionId> open;
    std::vector<std::pair<FunctionId, std::size_t>> path;
    std::uint32_t count = 0;

    const auto enter = [&](FunctionId function) {
        number[function] = low[function] = count++;
        open.push_back(function);
        path.emplace_back(function, 0);
        for (const Block& block : program.functions[function].blocks)
            if (const auto* call = std::get_if<Call>(&block.terminator)) {
                callees[function].push_back(call->callee);
                callers[call->callee].push_back(function);
                if (call->callee == function) recursive[function] = true;
            }
    };
    const auto closeComponent = [&](FunctionId root) {
        const auto first = std::find(open.rbegin(), open.rend(), root).base() - 1;
        const std::vector<FunctionId>& members = components.emplace_back(first, open.end());
        open.erase(first, open.end());
        for (const FunctionId member : members) {
            finished[member] = true;
            if (members.size() > 1) recursive[member] = true;
        }
    };

    enter(program.entry);
    while (!path.empty()) {
        const auto [function, next] = path.back();
        if (next == callees[function].size()) {
            path.pop_back();
            if (low[function] == number[function]) closeComponent(function);
        } else if (const FunctionId callee = callees[function][next]; number[callee] == none) {
            enter(callee);
        } else {
            if (!finished[callee]) low[function] = std::min(low[function], low[callee]);
            ++path.back().second;
        }
    }
}

} // namespace jhorn::ir
