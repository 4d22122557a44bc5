#include "frontend/lowering/linking/routines.hpp"

#include "frontend/lowering/building/java_builder.hpp"
#include "frontend/lowering/context.hpp"
#include "frontend/semantics/classes/class_table.hpp"

#include <fmt/format.h>

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;

/// Returns what `make` gives for the object's class, which is one of `types`.
template <class Make>
void returnByClass(JavaBuilder& code, Tables& tables, Operand object, const std::vector<const Type*>& types,
                   const Make& make) {
    for (const Type* type : types) {
        const ir::ClassId id = tables.classId(type);
        const Operand matches = type == types.back() ? ir::boolean(true) : code.instanceOf(object, id, true);
        code.onlyIf(matches, true, [&] { code.returnValue(make(id)); });
    }
    code.end(ir::Unsupported{"the program makes no object that could be copied here"});
}

} // namespace

ir::FunctionId Routines::routine(std::string_view name, const Type* type, std::optional<ir::Type> result, Body body) {
    const auto [entry, isNew] = functions_.try_emplace({name, type});
    if (!isNew) return entry->second;
    return entry->second = context_.functions.addLate([=, this] {
        ir::Function header{fmt::format("{}.<{}>", describe(type), name), {}, ir::Origin::Library, true};
        if (result) header.results.push_back(*result);
        JavaBuilder code(context_, std::move(header));
        (this->*body)(code, type);
        return code.finish();
    });
}

ir::FunctionId Routines::newArrayLike(const Type* array) {
    return routine("newLike", array, ir::Type::Ref, &Routines::buildNewArrayLike);
}

ir::FunctionId Routines::checkStore(const Type* array) {
    return routine("checkStore", array, std::nullopt, &Routines::buildCheckStore);
}

ir::FunctionId Routines::cloneObject() {
    return routine("clone", context_.tables.model("java.lang.Cloneable").erased, ir::Type::Ref, &Routines::buildClone);
}

ir::FunctionId Routines::checkName() {
    return routine("checkName", context_.tables.model("java.lang.Object").erased, std::nullopt,
                   &Routines::buildCheckName);
}

void Routines::buildCheckName(JavaBuilder& code, const Type* /*type*/) {
    const Operand named = code.addParameter(ir::Type::Int, "id");
    for (ir::ClassId id = 0; id < context_.program.classes.size(); ++id) {
        const Type* type = context_.tables.typeOf(id);
        while (type->element != nullptr) type = type->element;
        if (type->symbol == nullptr || semantics::hasCertainName(*type->symbol)) continue;
        code.onlyIf(code.binary(ir::Operator::Equal, named, integer(id)), true, [&] {
            code.end(ir::Unsupported{"how javac numbers the classes in the arguments of one call has no model"});
        });
    }
    code.returnValue({});
}

void Routines::buildNewArrayLike(JavaBuilder& code, const Type* type) {
    const Operand array = code.addParameter(ir::Type::Ref, "array");
    const Operand length = code.addParameter(ir::Type::Int, "length");
    returnByClass(code, context_.tables, array, context_.dispatch.instancesOf(type),
                  [&](ir::ClassId id) { return code.allocate(id, length); });
}

/// An array of exactly its static type accepts whatever the compiler let through.
void Routines::buildCheckStore(JavaBuilder& code, const Type* type) {
    const Operand array = code.addParameter(ir::Type::Ref, "array");
    const Operand value = code.addParameter(ir::Type::Ref, "value");
    Label accepted;
    Label refused;
    for (const Type* narrower : context_.dispatch.instancesOf(type)) {
        if (narrower == type) continue;
        code.onlyIf(code.instanceOf(array, context_.tables.classId(narrower), true), true, [&] {
            code.branch(code.instanceOf(value, context_.tables.classId(narrower->element)), accepted, refused);
        });
    }
    code.jump(accepted);
    code.bind(refused);
    code.onlyIf(code.isNull(value), false, [&] { code.raise(code.jvmException("arrayStore", {value})); });
    code.bind(accepted);
    code.returnValue({});
}

void Routines::buildClone(JavaBuilder& code, const Type* type) {
    const Operand object = code.addParameter(ir::Type::Ref, "object");
    std::vector<const Type*> classes = context_.dispatch.instancesOf(type);
    std::erase_if(classes, [](const Type* instance) { return instance->kind == semantics::TypeKind::Array; });
    const ir::Program& program = context_.program;
    returnByClass(code, context_.tables, object, classes, [&](ir::ClassId id) {
        const Operand copy = code.allocate(id);
        for (ir::ClassId owner = id; owner != ir::none; owner = program.classes[owner].superclass)
            for (const ir::FieldId field : program.classes[owner].fields)
                code.append(
                    ir::StoreField{copy, field, code.emit<ir::LoadField>(program.fields[field].type, object, field)});
        return copy;
    });
}

} // namespace jhorn::frontend::lowering
