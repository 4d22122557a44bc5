#include "heapmodel/placement/placement.hpp"

namespace jhorn::heapmodel {

using namespace ir;

std::optional<Access> asAccess(const Program& program, const Function& function, const Operation& operation) {
    if (const auto* s = std::get_if<LoadField>(&operation))
        return Access{
            .object = s->object, .field = s->field, .type = program.fields[s->field].type, .loaded = s->result};
    if (const auto* s = std::get_if<StoreField>(&operation))
        return Access{
            .object = s->object, .field = s->field, .type = program.fields[s->field].type, .stored = s->value};
    if (const auto* s = std::get_if<LoadElement>(&operation))
        return Access{
            .object = s->array, .index = s->index, .type = function.variables[s->result].type, .loaded = s->result};
    if (const auto* s = std::get_if<StoreElement>(&operation))
        return Access{.object = s->array, .index = s->index, .type = s->elementType, .stored = s->value};
    return std::nullopt;
}

std::vector<FieldId> fieldsOf(const Program& program, ClassId type) {
    std::vector<FieldId> fields;
    for (; type != none; type = program.classes[type].superclass)
        fields.insert(fields.end(), program.classes[type].fields.begin(), program.classes[type].fields.end());
    return fields;
}

void forEachAccess(const Program& program, const std::function<void(FunctionId, const Access&)>& visit) {
    for (FunctionId id = 0; id < program.functions.size(); ++id)
        for (const Block& block : program.functions[id].blocks)
            for (const Statement& statement : block.statements)
                if (const std::optional<Access> access = asAccess(program, program.functions[id], statement.operation))
                    visit(id, *access);
}

} // namespace jhorn::heapmodel
