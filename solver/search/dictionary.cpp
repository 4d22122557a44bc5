#include "solver/search/dictionary.hpp"

#include "ir/traversal.hpp"

#include <algorithm>

namespace jhorn::solver {

Dictionary::Dictionary(const ir::Program& program) {
    std::vector<ir::Operand> constants{ir::constant(ir::Type::Long, 1)};
    const std::function<void(const ir::Operand&)> collect = [&](const ir::Operand& operand) {
        if (!operand.isConstant() || operand.bits == 0 || operand.type == ir::Type::Bool) return;
        constants.push_back(ir::constant(ir::isIntegral(operand.type) ? ir::Type::Long : operand.type, operand.bits));
    };
    for (const ir::Function& function : program.functions)
        if (function.origin == ir::Origin::User)
            for (const ir::Block& block : function.blocks) ir::forEachOperand(block, collect);
    std::ranges::sort(constants);
    constants.erase(std::ranges::unique(constants).begin(), constants.end());

    for (const ir::Operand& constant : constants) {
        if (constant.type == ir::Type::Ref)
            texts.emplace_back(program.strings[constant.bits - 1]);
        else if (constant.type == ir::Type::Long)
            integers.push_back(constant.bits);
        else
            reals.push_back(ir::toDouble(constant.bits));
    }
}

} // namespace jhorn::solver
