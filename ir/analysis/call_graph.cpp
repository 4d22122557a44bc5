#include "ir/analysis/call_graph.hpp"

#include "ir/analysis/components.hpp"

namespace jhorn::ir {

CallGraph::CallGraph(const Program& program)
    : callees(program.functions.size()), callers(program.functions.size()), recursive(program.functions.size()) {
    std::vector<bool> isReached(callees.size());
    for (std::vector pending{program.entry}; !pending.empty();) {
        const FunctionId function = pending.back();
        pending.pop_back();
        if (isReached[function]) continue;
        isReached[function] = true;
        for (const Block& block : program.functions[function].blocks)
            if (const auto* call = std::get_if<Call>(&block.terminator)) {
                callees[function].push_back(call->callee);
                callers[call->callee].push_back(function);
                if (call->callee == function) recursive[function] = true;
            }
        pending.insert(pending.end(), callees[function].rbegin(), callees[function].rend());
    }
    components = Components(callees, {program.entry}).members;
    for (const std::vector<FunctionId>& members : components)
        if (members.size() > 1)
            for (const FunctionId member : members) recursive[member] = true;
}

} // namespace jhorn::ir
