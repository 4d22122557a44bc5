#include "heapmodel/contracts/logic/declarations.hpp"

#include <functional>
#include <map>

namespace jhorn::heapmodel::contracts {
namespace {

/// Of the function and of the methods that it calls itself, constructors aside.
void forEachOperationNear(const ir::CodeBase& code, const ir::Function& function,
                          const std::function<void(const ir::Operation&)>& visit, bool entersCalls = true) {
    for (const ir::Block& block : function.blocks) {
        for (const ir::Statement& statement : block.statements) visit(statement.operation);
        const auto* call = std::get_if<ir::Call>(&block.terminator);
        if (entersCalls && call != nullptr && code.methods[call->callee].name != "<init>")
            forEachOperationNear(code, code.program.functions[call->callee], visit, false);
    }
}

/// `Color` of `Color.RED`.
std::string_view qualifierOf(std::string_view name) {
    return name.substr(0, name.rfind('.'));
}

} // namespace

Declarations::Declarations(const ir::CodeBase& codeBase)
    : code(codeBase), program(codeBase.program), links_(program.fields.size()), finalValues_(program.statics.size()),
      constantCounts_(program.classes.size()), isSetByOtherClass_(program.statics.size()),
      hasWritingToString_(program.classes.size()) {
    for (ir::FieldId field = 0; field < links_.size(); ++field) {
        const ir::ClassId target = code.fields[field].declaredClass;
        const ir::ClassId owner = program.fields[field].owner;
        links_[field] = (isSubtype(owner, target) || isSubtype(target, owner)) &&
                        program.classes[target].origin == program.classes[owner].origin &&
                        program.classes[target].name != "java.lang.Object";
    }
    for (ir::FunctionId function = 0; function < program.functions.size(); ++function) {
        if (code.methods[function].name == "<clinit>") readInitialiser(program.functions[function]);
        noteHiddenWrites(code.methods[function], program.functions[function]);
    }
    for (ir::StaticId variable = 0; variable < finalValues_.size(); ++variable) {
        const ir::ClassId type = code.statics[variable].declaredClass;
        if (finalValues_[variable].kind != FinalValue::Kind::OwnObject || type == ir::none) continue;
        const ir::ClassId superclass = program.classes[type].superclass;
        if (superclass != ir::none && program.classes[superclass].name == "java.lang.Enum") ++constantCounts_[type];
    }
}

void Declarations::readInitialiser(const ir::Function& function) {
    std::map<ir::VariableId, FinalValue> values;
    std::map<ir::StaticId, std::vector<ir::Operand>> stores;
    for (const ir::Block& block : function.blocks) {
        for (const ir::Statement& statement : block.statements) {
            if (const auto* created = std::get_if<ir::New>(&statement.operation))
                values[created->result] = {FinalValue::Kind::OwnObject, created->type, statement.position};
            if (const auto* select = std::get_if<ir::Select>(&statement.operation);
                select != nullptr && select->ifTrue == ir::null && select->ifFalse == ir::null)
                values[select->result] = {FinalValue::Kind::Null, ir::none, statement.position};
            if (const auto* store = std::get_if<ir::StoreStatic>(&statement.operation))
                stores[store->variable].push_back(store->value);
        }
    }
    for (const auto& [variable, stored] : stores) {
        if (!code.statics[variable].isFinal || stored.size() != 1 || stored.front().type != ir::Type::Ref) continue;
        if (stored.front().isConstant() && stored.front() != ir::null)
            finalValues_[variable].kind = FinalValue::Kind::Object;
        const auto value = values.find(stored.front().variable);
        if (value == values.end()) continue;
        finalValues_[variable] = value->second;
        if (value->second.kind == FinalValue::Kind::OwnObject) value->second.kind = FinalValue::Kind::Object;
    }
}

void Declarations::noteHiddenWrites(const ir::Method& method, const ir::Function& function) {
    if (method.name == "<clinit>")
        forEachOperationNear(code, function, [&](const ir::Operation& operation) {
            if (const auto* store = std::get_if<ir::StoreStatic>(&operation);
                store != nullptr && qualifierOf(program.statics[store->variable].name) != qualifierOf(function.name))
                isSetByOtherClass_[store->variable] = true;
        });
    if (method.name == "toString" && method.kind == ir::Method::Kind::Source && function.hasReceiver &&
        function.parameters().size() == 1 && method.owner != ir::none)
        forEachOperationNear(code, function, [&](const ir::Operation& operation) {
            if (const auto* store = std::get_if<ir::StoreField>(&operation);
                store != nullptr && isSubtype(method.owner, program.fields[store->field].owner))
                hasWritingToString_[method.owner] = true;
        });
}

bool Declarations::changesWhenPrinted(ir::ClassId type) const {
    return type != ir::none && (hasWritingToString_[type] || changesWhenPrinted(program.classes[type].superclass));
}

ir::Type Declarations::typeOf(Slot slot) const {
    switch (slot.kind) {
    case Slot::Kind::Field: return program.fields[slot.id].type;
    case Slot::Kind::Static: return program.statics[slot.id].type;
    case Slot::Kind::Element:
    case Slot::Kind::Boxed: return static_cast<ir::Type>(slot.id);
    default: return ir::Type::Ref;
    }
}

ir::ClassId Declarations::declaredClass(Slot slot) const {
    if (slot.kind == Slot::Kind::Field) return code.fields[slot.id].declaredClass;
    return slot.kind == Slot::Kind::Static ? code.statics[slot.id].declaredClass : ir::none;
}

bool Declarations::isFinal(Slot slot) const {
    if (slot.kind == Slot::Kind::Field) return code.fields[slot.id].isFinal;
    return slot.kind == Slot::Kind::Static ? code.statics[slot.id].isFinal : !slot.isIndexed();
}

bool Declarations::isSubtype(ir::ClassId type, ir::ClassId of) const {
    return type != ir::none && of != ir::none && program.isSubtype(type, of);
}

bool Declarations::areDisjoint(ir::ClassId first, ir::ClassId second) const {
    if (first == ir::none || second == ir::none || isSubtype(first, second) || isSubtype(second, first)) return false;
    const ir::Class& one = program.classes[first];
    const ir::Class& other = program.classes[second];
    if (one.elementClass != ir::none && other.elementClass != ir::none)
        return areDisjoint(one.elementClass, other.elementClass);
    // An interface has no superclass.
    return one.superclass != ir::none && other.superclass != ir::none;
}

std::vector<ir::FieldId> Declarations::fieldsOf(ir::ClassId type) const {
    std::vector<ir::FieldId> fields;
    for (; type != ir::none; type = program.classes[type].superclass)
        fields.insert(fields.begin(), program.classes[type].fields.begin(), program.classes[type].fields.end());
    return fields;
}

} // namespace jhorn::heapmodel::contracts
