#include "ir/analysis/points_to.hpp"
#include "ir/passes/editing.hpp"
#include "ir/passes/passes.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::ir {
namespace {

bool acceptsAll(const Program& program, const PointsTo& pointsTo, const Sites& arrays, const Sites& values) {
    return std::ranges::all_of(arrays, [&](SiteId array) {
        if (array == PointsTo::strings) return true;
        const ClassId element = program.classes[pointsTo.sites()[array].type].elementClass;
        return element == none || pointsTo.instancesAmong(values, element).size() == values.size();
    });
}

void resolveIn(Program& program, FunctionId id, const PointsTo& pointsTo) {
    Function& function = program.functions[id];
    Substitution known;
    for (VariableId variable = 0; variable < function.variables.size(); ++variable)
        if (function.variables[variable].type == Type::Ref && pointsTo.of(id, function.operand(variable)).empty())
            known.replace(variable, null);

    for (Block& block : function.blocks)
        for (Statement& statement : block.statements) {
            if (const auto* test = std::get_if<InstanceOf>(&statement.operation)) {
                const Sites& sites = pointsTo.of(id, test->object);
                const Sites passing = pointsTo.instancesAmong(sites, test->type, test->exact);
                if (passing.empty())
                    known.replace(test->result, boolean(false));
                else if (passing.size() == sites.size())
                    statement.operation = Binary{test->result, Operator::NotEqual, test->object, null};
            }
            const auto* store = std::get_if<Intrinsic>(&statement.operation);
            if (store != nullptr && store->op == IntrinsicOp::CanStore &&
                acceptsAll(program, pointsTo, pointsTo.of(id, store->arguments[0]),
                           pointsTo.of(id, store->arguments[1])))
                known.replace(store->result, boolean(true));
        }
    known.applyTo(function);
}

} // namespace

void resolveClassTests(Program& program) {
    // A target that dispatch has lost no longer allocates or passes anything, which may settle further tests.
    for (std::size_t before = 0; std::exchange(before, program.functions.size()) != program.functions.size();) {
        const PointsTo pointsTo(program);
        for (FunctionId id = 0; id < program.functions.size(); ++id) resolveIn(program, id, pointsTo);
        tidy(program);
    }
}

} // namespace jhorn::ir
