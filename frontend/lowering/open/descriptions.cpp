#include "frontend/lowering/open/descriptions.hpp"

#include "frontend/semantics/classes/members.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace jhorn::frontend::lowering {
namespace {

using Nesting = ClassSymbol::Nesting;
using semantics::Access;

/// A mistake in a declaration is listed with the code that it stops. Here it only leaves something unknown.
template <class Result, class Ask>
Result orElse(Result unknown, const Ask& ask) {
    try {
        return ask();
    } catch (const std::runtime_error&) {
        return unknown;
    }
}

ir::ClassId classOf(Context& context, const Type* type) {
    if (!type->isReference() || semantics::isMissing(type)) return ir::none;
    return orElse(ir::none, [&] { return context.tables.classId(type); });
}

std::string fullName(const ClassSymbol& symbol) {
    return symbol.nesting == Nesting::Member ? fullName(*symbol.owner) + '.' + symbol.name : symbol.binaryName;
}

bool isNameable(const ClassSymbol& symbol) {
    return symbol.nesting <= Nesting::Member && symbol.access >= Access::Protected &&
           (symbol.owner == nullptr || isNameable(*symbol.owner));
}

bool isExported(Context& context, const Method& method) {
    if (method.access < Access::Protected || method.name == "<clinit>") return false;
    if (isNameable(*method.owner)) return true;
    if (method.isStatic || method.isConstructor()) return false;
    semantics::Members& members = context.java.members();
    const auto isOverridden = [&](const Method* above) {
        if (above->isStatic || above->access < Access::Protected) return false;
        const Method& chosen = members.implementation(*method.owner, *above);
        return &chosen == &method || members.bridged(chosen) == &method;
    };
    return std::ranges::any_of(context.java.ancestors(*method.owner), [&](const ClassSymbol* ancestor) {
        return ancestor->isMissing ||
               (isNameable(*ancestor) &&
                std::ranges::any_of(members.declaredMethods(*ancestor, method.name), isOverridden));
    });
}

void numberMembers(Context& context, const ClassSymbol& symbol) {
    for (const ClassSymbol* ancestor : context.java.ancestors(symbol)) context.tables.classId(ancestor->erased);
    if (symbol.origin != ir::Origin::User) return;
    for (const Field* field : orElse(std::vector<const Field*>{}, [&] { return context.java.fields(symbol); }))
        if (!field->isStatic) context.tables.fieldId(*field);
}

/// The symbol is null for an array.
void describeClass(Context& context, const ClassSymbol* symbol, ir::CodeBase& code) {
    code.isAbstract.push_back(symbol != nullptr && symbol->isAbstract);
    std::vector<ir::ClassId>& permitted = code.permitted.emplace_back();
    if (symbol == nullptr) return;
    numberMembers(context, *symbol);
    const auto subclasses = [&] { return context.java.classes().permitted(*symbol); };
    for (const ClassSymbol* subclass : orElse(semantics::ClassList{}, subclasses))
        permitted.push_back(classOf(context, subclass->erased));
    if (std::ranges::count(permitted, ir::none) > 0) permitted.clear();
}

/// In the order of their numbers, which is that of the program, unlike that of their addresses.
std::vector<const Field*> numberedFields(Context& context, bool isStatic) {
    std::vector<const Field*> fields(isStatic ? context.program.statics.size() : context.program.fields.size());
    for (const auto& [field, number] : context.tables.fieldNumbers())
        if (field->isStatic == isStatic) fields[number] = field;
    return fields;
}

ir::Member describeField(Context& context, const Field& field) {
    const bool isSetByJvm = field.owner->binaryName == "java.lang.System" && field.access == Access::Public;
    return {classOf(context, field.type), field.isFinal, field.access == Access::Private, isSetByJvm};
}

} // namespace

std::string sourceName(const Field& field) {
    if (!field.isSynthetic) return field.name;
    if (field.name.starts_with("this$")) return displayName(*field.type->symbol) + ".this";
    return field.name.starts_with("val$") ? field.name.substr(4) : "receiver";
}

std::string signatureOf(const Method& method) {
    const ClassSymbol& owner = *method.owner;
    const std::string parameters = semantics::describe(method.parameters);
    if (owner.isMissing && owner.name == "?") return fmt::format("{}({})", method.name, parameters);
    if (owner.nesting != Nesting::Lambda) return fmt::format("{}.{}({})", fullName(owner), method.name, parameters);
    return fmt::format("{}.<lambda at {}:{}>({})", fullName(*owner.owner), owner.position.line, owner.position.column,
                       parameters);
}

ir::Method describeMethod(Context& context, const Method& method) {
    ir::Method entry{.isExported = orElse(true, [&] { return isExported(context, method); }),
                     .isPrivate = method.access == Access::Private,
                     .owner = orElse(ir::none, [&] { return context.tables.classId(method.owner->erased); }),
                     .name = method.name,
                     .signature = signatureOf(method)};
    if (!method.isStatic) entry.parameterClasses.push_back(classOf(context, method.owner->erased));
    for (const Type* parameter : method.parameters) entry.parameterClasses.push_back(classOf(context, parameter));
    entry.resultClass = classOf(context, method.result);
    const auto thrown = [&] { return context.java.members().checkedExceptions(method); };
    for (const ClassSymbol* exception : orElse(semantics::ClassList{}, thrown))
        entry.checkedExceptions.push_back(context.tables.classId(exception->erased));
    return entry;
}

void describeClasses(Context& context, ir::CodeBase& code) {
    ir::Program& program = context.program;
    for (const Field* field : numberedFields(context, true)) code.statics.push_back(describeField(context, *field));
    for (const auto& [id, value] : context.namedConstants) code.statics[id].constant = value;

    // A class brings its fields, and a field its class.
    for (ir::ClassId next = 0; next < program.classes.size() || code.fields.size() < program.fields.size();) {
        for (; next < program.classes.size(); ++next) describeClass(context, context.tables.typeOf(next)->symbol, code);
        const std::vector<const Field*> fields = numberedFields(context, false);
        for (std::size_t id = code.fields.size(); id < fields.size(); ++id)
            code.fields.push_back(describeField(context, *fields[id]));
    }
    const std::vector<const Field*> fields = numberedFields(context, false);
    for (ir::FieldId id = 0; id < fields.size(); ++id) program.fields[id].name = sourceName(*fields[id]);
    for (ir::Class& entry : program.classes)
        std::ranges::stable_sort(entry.fields, {}, [&](ir::FieldId id) { return fields[id]->position; });
    context.tables.relateClasses();
}

} // namespace jhorn::frontend::lowering
