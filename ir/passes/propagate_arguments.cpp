#include "ir/analysis/call_graph.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"

#include <utility>

namespace jhorn::ir {
namespace {

/// By parameter: nothing while no call has been seen, then the constant that all gave, then the parameter itself.
using Arguments = std::vector<std::optional<Operand>>;

/// Meets what a function passes into its callees' arguments. Says whether any changed.
bool passArguments(const Program& program, FunctionId caller, std::vector<Arguments>& arguments) {
    const Function& function = program.functions[caller];
    std::vector<std::uint32_t> indexOfParameter(function.variables.size(), none);
    for (std::uint32_t i = 0; i < function.parameters().size(); ++i) indexOfParameter[function.parameters()[i]] = i;
    bool changed = false;
    for (const Block& block : function.blocks) {
        const auto* call = std::get_if<Call>(&block.terminator);
        if (call == nullptr) continue;
        const Function& callee = program.functions[call->callee];
        for (std::size_t i = 0; i < call->arguments.size(); ++i) {
            std::optional<Operand> value = call->arguments[i];
            if (!value->isConstant() && indexOfParameter[value->variable] != none)
                value = arguments[caller][indexOfParameter[value->variable]];
            if (!value) continue;
            std::optional<Operand>& known = arguments[call->callee][i];
            if (!value->isConstant() || (known && !sameValue(*known, *value)))
                value = callee.operand(callee.parameters()[i]);
            changed = std::exchange(known, value) != value || changed;
        }
    }
    return changed;
}

} // namespace

void propagateArguments(Program& program) {
    const CallGraph calls(program);
    std::vector<Arguments> arguments;
    arguments.reserve(program.functions.size());
    for (const Function& function : program.functions) arguments.emplace_back(function.parameters().size());

    for (auto component = calls.components.rbegin(); component != calls.components.rend(); ++component) {
        for (bool changed = calls.recursive[component->front()]; changed;) {
            changed = false;
            for (const FunctionId member : *component) changed = passArguments(program, member, arguments) || changed;
        }
        for (const FunctionId member : *component) {
            Function& function = program.functions[member];
            Substitution constants;
            for (std::size_t i = 0; i < arguments[member].size(); ++i)
                if (const std::optional<Operand>& value = arguments[member][i]; value && value->isConstant())
                    constants.replace(function.parameters()[i], *value);
            constants.applyTo(function);
            tidy(program, function);
            if (!calls.recursive[member]) passArguments(program, member, arguments);
        }
    }
    tidy(program);
}

} // namespace jhorn::ir
