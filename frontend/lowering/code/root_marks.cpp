#include "frontend/lowering/code/root_marks.hpp"

#include "frontend/lowering/context.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>

namespace jhorn::frontend::lowering {
namespace {

bool isUsersClass(const Type* type) {
    return type->kind == semantics::TypeKind::Class && type->symbol->origin == ir::Origin::User;
}

} // namespace

RootMarks::RootMarks(Context& context, JavaBuilder& code, const Method& method)
    : context_(context), code_(code), method_(method),
      isActive_(context.options.marksRoots && method.owner->origin == ir::Origin::User && !method.isSynthetic &&
                method.name != "<clinit>") {}

Root RootMarks::rootOf(const void* symbol, const std::string& name, Root::Kind kind) {
    std::vector<Root>& roots = context_.roots.all;
    const auto [entry, isNew] = indices_.try_emplace(symbol, roots.size());
    if (isNew) {
        const auto mark = [&] { return context_.tables.addStatic("#root", ir::Type::Ref); };
        const ir::StaticId onEntry = kind <= Root::Kind::Static ? mark() : ir::none;
        roots.push_back({name, kind, context_.functions.of(method_), onEntry, mark()});
    }
    return roots[entry->second];
}

void RootMarks::markStatics(ir::StaticId Root::* mark) {
    const auto [statics, isNew] = context_.rootStatics.try_emplace(method_.owner);
    if (isNew)
        std::ranges::copy_if(context_.java.fields(*method_.owner), std::back_inserter(statics->second),
                             [](const Field* field) { return field->isStatic && isUsersClass(field->type); });
    for (const Field* field : statics->second) {
        const ir::Operand value = code_.emit<ir::LoadStatic>(ir::Type::Ref, context_.tables.staticId(*field));
        code_.append(ir::StoreStatic{rootOf(field, field->name, Root::Kind::Static).*mark, value});
    }
}

void RootMarks::enter(ir::Operand receiver, const std::vector<const semantics::Local*>& parameters,
                      const std::vector<ir::Operand>& arguments) {
    if (!isActive_) return;
    const auto mark = [&](const void* symbol, const std::string& name, ir::Operand value) {
        const Root root = rootOf(symbol, name, Root::Kind::Parameter);
        code_.append(ir::StoreStatic{root.onEntry, value});
        argumentsOnExit_.push_back({root.onExit, value});
    };
    if (!method_.isStatic) mark(method_.owner, "this", receiver);
    for (std::size_t i = 0; i < parameters.size(); ++i)
        if (isUsersClass(parameters[i]->type))
            mark(parameters[i], (parameters[i]->isReassigned ? "the original " : "") + parameters[i]->name,
                 arguments[i]);
    markStatics(&Root::onEntry);
}

void RootMarks::declare(const semantics::Local& local, Slot slot) {
    if (isActive_ && code_.reachable() && !local.name.empty() && isUsersClass(local.type))
        locals_.push_back({&local, slot, code_.currentBlock()});
}

void RootMarks::leave(ir::Operand result) {
    if (!isActive_ || !code_.reachable()) return;
    for (const ir::StoreStatic& mark : argumentsOnExit_) code_.append(mark);
    markStatics(&Root::onExit);
    if (isUsersClass(method_.result))
        code_.append(ir::StoreStatic{rootOf(&method_, "result", Root::Kind::Result).onExit, result});
    for (const auto& [local, slot, block] : locals_)
        if (code_.dominates(block, code_.currentBlock()))
            code_.append(ir::StoreStatic{rootOf(local, local->name, Root::Kind::Local).onExit, code_.read(slot)});
}

void provideShapeQueries(Context& context) {
    const Method& isTree = context.tables.model("jhorn.Shape", "isTree");
    context.roots.isTree = context.functions.of(isTree);
    context.roots.isSorted = context.functions.of(context.tables.model("jhorn.Shape", "isSorted"));
    context.roots.stringArray = context.dispatch.instantiate(isTree.parameters.back());
}

void sortFieldsAsDeclared(Context& context) {
    ir::Program& program = context.program;
    for (ir::ClassId id = 0; id < program.classes.size(); ++id) {
        if (!isUsersClass(context.tables.typeOf(id))) continue;
        std::unordered_map<std::string_view, std::size_t> places;
        for (const Field* field : context.java.fields(*context.tables.typeOf(id)->symbol))
            places.emplace(field->name, places.size());
        std::ranges::stable_sort(program.classes[id].fields, {},
                                 [&](ir::FieldId field) { return places[program.fields[field].name]; });
    }
}

} // namespace jhorn::frontend::lowering
