#include "frontend/checks.hpp"

#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"

namespace jhorn::frontend {
namespace {

/// Gives a value to every static of the checks: zero, but for this one of each chosen check.
ir::Program choose(ir::Program program, std::span<const Check> all, std::span<const std::size_t> chosen,
                   ir::StaticId Check::* variable) {
    std::vector<std::optional<ir::Bits>> values(program.statics.size());
    for (const Check& check : all) values[check.counts] = values[check.probed] = 0;
    for (const std::size_t index : chosen) values[all[index].*variable] = index + 1;

    for (ir::Function& function : program.functions) {
        ir::Substitution constants;
        for (ir::Block& block : function.blocks)
            std::erase_if(block.statements, [&](const ir::Statement& statement) {
                const auto* load = std::get_if<ir::LoadStatic>(&statement.operation);
                if (load == nullptr || !values[load->variable]) return false;
                constants.replace(load->result, ir::constant(ir::Type::Int, *values[load->variable]));
                return true;
            });
        constants.applyTo(function);
        ir::tidy(program, function);
    }
    return program;
}

} // namespace

ir::Program failingAt(ir::Program program, std::span<const Check> all, std::span<const std::size_t> chosen) {
    return choose(std::move(program), all, chosen, &Check::counts);
}

ir::Program reaching(ir::Program program, std::span<const Check> all, std::span<const std::size_t> chosen) {
    return choose(std::move(program), all, chosen, &Check::probed);
}

} // namespace jhorn::frontend
