#include "ir/hashing.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"
#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::ir {
namespace {

/// Each round can only find what the one before uncovered, so a few are enough; the bound keeps the cost linear.
constexpr int maxRounds = 6;

std::size_t countBranches(const Function& function) {
    return std::ranges::count_if(function.blocks,
                                 [](const Block& block) { return std::holds_alternative<Branch>(block.terminator); });
}

/// A hash of the blocks, definitions and uses. A change that it overlooks costs a simplification at worst.
std::uint64_t fingerprint(const Program& program, const Function& function) {
    std::uint64_t hash = function.variables.size();
    const auto add = [&](std::uint64_t word) { hash = (hash * 0x9E3779B97F4A7C15) + mixed(0, word); };
    for (const Block& block : function.blocks) {
        std::ranges::for_each(block.parameters, add);
        for (const Statement& statement : block.statements) {
            const auto* load = std::get_if<LoadField>(&statement.operation);
            if (load != nullptr && program.fields[load->field].immutable) add(load->field);
            add(statement.operation.index());
            std::ranges::for_each(resultsOf(statement.operation), add);
        }
        forEachOperand(block, [&](const Operand& operand) {
            add(operand.isConstant() ? ~static_cast<std::uint64_t>(operand.bits) : operand.variable);
        });
        add(block.terminator.index());
        forEachSuccessor(block.terminator, add);
    }
    return hash;
}

/// `prepare` sees each function before its calls are followed.
std::vector<bool> findReachableFunctions(Program& program, const std::function<void(Function&)>& prepare) {
    std::vector<bool> reached(program.functions.size());
    reached[program.entry] = true;
    for (std::vector<FunctionId> pending{program.entry}; !pending.empty();) {
        Function& function = program.functions[pending.back()];
        pending.pop_back();
        prepare(function);
        for (const Block& block : function.blocks)
            if (const auto* call = std::get_if<Call>(&block.terminator); call != nullptr && !reached[call->callee]) {
                reached[call->callee] = true;
                pending.push_back(call->callee);
            }
    }
    return reached;
}

void keepFunctions(Program& program, const std::vector<bool>& reached) {
    std::vector<FunctionId> numbers(reached.size(), none);
    FunctionId count = 0;
    for (FunctionId id = 0; id < numbers.size(); ++id)
        if (reached[id]) numbers[id] = count++;
    if (count == numbers.size()) return;
    keepIndices(program.functions, [&](FunctionId id) { return reached[id]; });
    for (Function& function : program.functions)
        for (Block& block : function.blocks)
            if (auto* call = std::get_if<Call>(&block.terminator)) call->callee = numbers[call->callee];
    program.entry = numbers[program.entry];
}

} // namespace

void removeUnreachableFunctions(Program& program) {
    keepFunctions(program, findReachableFunctions(program, [](Function&) {}));
}

void simplify(const Program& program, Function& function) {
    for (int round = 0; round < maxRounds; ++round) {
        const std::size_t branches = countBranches(function);
        foldConstants(program, function);
        removeDeadCode(function);
        cleanControlFlow(function);
        if (countBranches(function) == branches) break;
    }
}

void tidy(const Program& program, Function& function) {
    if (function.tidied != 0 && function.tidied == fingerprint(program, function)) return;
    simplify(program, function);
    renumberVariables(function);
    function.tidied = fingerprint(program, function);
}

void tidy(Program& program) {
    keepFunctions(program, findReachableFunctions(program, [&](Function& function) { tidy(program, function); }));
}

} // namespace jhorn::ir
