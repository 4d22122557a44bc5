#pragma once

#include "heapmodel/contracts/execution/analysis.hpp"

#include <span>

namespace jhorn::heapmodel::contracts {

/// Where the variables of the block at hand lie among a state's values.
class Variables {
public:
    Variables(Analysis& analysis, const ir::Function& function)
        : analysis_(analysis), function_(function), positions_(function.variables.size()) {}

    /// States arrive with the live variables and then the parameters. Returns how many values they leave with.
    std::size_t enter(const ir::Block& block, std::span<const ir::VariableId> live);

    [[nodiscard]] TermId valueOf(const State& state, const ir::Operand& operand) const;
    void assign(State& state, ir::VariableId variable, TermId value) const;
    [[nodiscard]] ir::Type typeOf(ir::VariableId variable) const { return function_.variables[variable].type; }

private:
    Analysis& analysis_;
    const ir::Function& function_;
    std::vector<std::uint32_t> positions_;
};

/// May throw Split.
void execute(Analysis& analysis, const Variables& variables, State& state, const ir::Operation& operation);

} // namespace jhorn::heapmodel::contracts
