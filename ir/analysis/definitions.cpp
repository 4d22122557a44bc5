#include "ir/analysis/definitions.hpp"

#include "ir/traversal.hpp"

namespace jhorn::ir {

std::vector<Point> findDefinitions(const Function& function, const BlockOrder& flow) {
    std::vector<Point> definitions(function.variables.size());
    const auto define = [&](VariableId variable, Point point) {
        if (definitions.at(variable).block != none) throw InternalError(function.name + " defines a variable twice");
        definitions[variable] = point;
    };
    for (const BlockId id : flow.order()) {
        const Block& block = function.blocks[id];
        for (const VariableId parameter : block.parameters) define(parameter, {id, 0});
        for (std::uint32_t index = 0; index < block.statements.size(); ++index)
            for (const VariableId result : resultsOf(block.statements[index].operation))
                define(result, {id, index + 1});
    }
    return definitions;
}

} // namespace jhorn::ir
