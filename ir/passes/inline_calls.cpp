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
constexpr std::size_t leastAllowance = 12000;

std::size_t sizeOf(const Function& function) {
    std::size_t size = function.blocks.size();
    for (const Block& block : function.blocks) size += block.statements.size();
    return size;
}

std::size_t allowanceOf(const Program& program, const CallGraph& calls, std::size_t perLibraryCall) {
    const auto isLibrary = [&](FunctionId id) { return program.functions[id].origin == Origin::Library; };
    std::size_t count = 0;
    for (FunctionId id = 0; id < program.functions.size(); ++id)
        if (!isLibrary(id)) count += std::ranges::count_if(calls.callees[id], isLibrary);
    return std::max(leastAllowance, count * perLibraryCall);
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

class Inliner {
public:
    Inliner(Program& program, std::size_t perLibraryCall)
        : program_(program), calls_(program), sizes_(program.functions.size()), chosen_(sizes_.size()),
          allowanceLeft_(allowanceOf(program, calls_, perLibraryCall)) {}

    void run() {
        for (const std::vector<FunctionId>& component : calls_.components)
            for (const FunctionId id : component) {
                // A chain of single callers is copied once, by the function at its top, and not at every level.
                const bool mayWait = calls_.callers[id].size() == 1 && !calls_.recursive[id];
                inlineInto(id, mayWait ? tinySize : SIZE_MAX);
                sizes_[id] = sizeOf(program_.functions[id]);
                for (const Block& block : program_.functions[id].blocks)
                    if (const auto* call = std::get_if<Call>(&block.terminator); call && chosen_[call->callee])
                        sizes_[id] += sizes_[call->callee];
                chosen_[id] = id != program_.entry && !calls_.recursive[id] && isAffordable(id);
                if (mayWait && (!chosen_[id] || program_.functions[id].initialiser)) inlineInto(id, SIZE_MAX);
            }
    }

private:
    bool isAffordable(FunctionId id) {
        const std::size_t growth = sizes_[id] <= tinySize ? 0 : sizes_[id] * (calls_.callers[id].size() - 1);
        const bool isMain = calls_.callers[id] == std::vector{program_.entry};
        if (!isMain && (sizes_[id] > largestSize || growth > allowanceLeft_)) return false;
        allowanceLeft_ -= growth;
        return true;
    }

    /// Inlines the chosen callees up to a size, and those that they bring along.
    void inlineInto(FunctionId id, std::size_t largest) {
        Function& function = program_.functions[id];
        const std::optional<ControlFlow> flow =
            id == program_.entry ? std::optional<ControlFlow>(function) : std::nullopt;
        const std::size_t ownBlocks = function.blocks.size();
        for (BlockId block = 0; block < function.blocks.size(); ++block) {
            const auto* call = std::get_if<Call>(&function.blocks[block].terminator);
            if (call == nullptr || !chosen_[call->callee] || sizes_[call->callee] > largest) continue;
            // Elsewhere, only its mark shows that an initialiser runs at most once.
            const bool runsOnce =
                flow && block < ownBlocks && flow->loopOf(block) == none && calls_.callers[call->callee].size() == 1;
            if (runsOnce || !program_.functions[call->callee].initialiser) inlineCall(program_, function, block);
        }
        if (function.blocks.size() != ownBlocks) tidy(program_, function);
    }

    Program& program_;
    CallGraph calls_;
    std::vector<std::size_t> sizes_; ///< By function, with the callees that it has yet to inline.
    std::vector<bool> chosen_;
    std::size_t allowanceLeft_;
};

} // namespace

void inlineCalls(Program& program, std::size_t perLibraryCall) {
    Inliner(program, perLibraryCall).run();
    tidy(program);
}

} // namespace jhorn::ir
