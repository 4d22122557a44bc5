#include "heapmodel/abstraction/calling_contexts.hpp"

#include "heapmodel/placement/placement.hpp"
#include "ir/analysis/call_graph.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace jhorn::heapmodel {
namespace {

using namespace ir;
using Component = std::vector<FunctionId>;

/// In blocks, for all copies together.
constexpr std::size_t allowance = 20'000;

bool has(const Component& component, FunctionId id) {
    return std::ranges::find(component, id) != component.end();
}

/// By function: whether it or anything it calls allocates, loads or stores.
std::vector<bool> findHeapUsers(const Program& program, const CallGraph& calls) {
    std::vector<bool> uses(program.functions.size());
    const auto usesHeap = [&](FunctionId id) {
        const Function& function = program.functions[id];
        for (const Block& block : function.blocks)
            for (const auto& [operation, position] : block.statements)
                if (std::holds_alternative<New>(operation) || asAccess(program, function, operation)) return true;
        return std::ranges::any_of(calls.callees[id], [&](FunctionId callee) -> bool { return uses[callee]; });
    };
    for (const Component& component : calls.components)
        if (std::ranges::any_of(component, usesHeap))
            for (const FunctionId id : component) uses[id] = true;
    return uses;
}

class Separation {
public:
    explicit Separation(Program& program) : program_(program) {}

    /// Callers go first, so the calls in their copies get copies in turn.
    void run() {
        const CallGraph calls(program_);
        const std::vector<bool> usesHeap = findHeapUsers(program_, calls);
        for (const Component& component : std::views::reverse(calls.components)) {
            // An initialiser's mark says that it runs at most once, which would not hold of two copies together.
            const auto isInitialiser = [&](FunctionId id) { return program_.functions[id].initialiser.has_value(); };
            if (usesHeap[component.front()] && std::ranges::none_of(component, isInitialiser)) separate(component);
            for (const FunctionId id : component) noteCallsIn(id);
        }
    }

private:
    struct CallSite {
        FunctionId function;
        BlockId block;
    };

    void noteCallsIn(FunctionId id) {
        const std::vector<Block>& blocks = program_.functions[id].blocks;
        for (BlockId block = 0; block < blocks.size(); ++block)
            if (const auto* call = std::get_if<Call>(&blocks[block].terminator))
                callsOf_[call->callee].push_back({id, block});
    }

    void separate(const Component& component) {
        std::vector<CallSite> entries;
        std::size_t size = 0;
        for (const FunctionId id : component) {
            entries.insert(entries.end(), callsOf_[id].begin(), callsOf_[id].end());
            size += program_.functions[id].blocks.size();
        }
        for (std::size_t i = 1; i < entries.size() && size <= allowanceLeft_; ++i) {
            allowanceLeft_ -= size;
            copyFor(entries[i], component);
        }
    }

    void copyFor(CallSite entry, const Component& component) {
        std::map<FunctionId, FunctionId> copies;
        for (const FunctionId id : component) {
            copies[id] = static_cast<FunctionId>(program_.functions.size());
            program_.functions.push_back(Function(program_.functions[id]));
        }
        const auto redirect = [&](Block& block) {
            auto* call = std::get_if<Call>(&block.terminator);
            if (call != nullptr && copies.contains(call->callee)) call->callee = copies.at(call->callee);
        };
        redirect(program_.functions[entry.function].blocks[entry.block]);
        for (const auto& [original, copy] : copies) {
            std::ranges::for_each(program_.functions[copy].blocks, redirect);
            noteCallsIn(copy);
        }
    }

    Program& program_;
    std::map<FunctionId, std::vector<CallSite>> callsOf_;
    std::size_t allowanceLeft_ = allowance;
};

} // namespace

std::vector<bool> findSharedFunctions(const Program& program) {
    const CallGraph calls(program);
    std::vector<bool> shared(program.functions.size());
    for (const Component& component : std::views::reverse(calls.components)) {
        std::size_t entries = 0;
        for (const FunctionId id : component)
            for (const FunctionId caller : calls.callers[id])
                if (!has(component, caller)) entries += shared[caller] ? 2 : 1;
        for (const FunctionId id : component) shared[id] = entries > 1;
    }
    return shared;
}

void separateCallers(Program& program) {
    Separation(program).run();
}

} // namespace jhorn::heapmodel
