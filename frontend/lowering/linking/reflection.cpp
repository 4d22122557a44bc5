#include "frontend/lowering/linking/reflection.hpp"

#include "frontend/lowering/building/java_builder.hpp"
#include "frontend/lowering/context.hpp"
#include "ir/interpreter/java_text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;
using semantics::TypeKind;

std::string simpleNameOf(const Type* type) {
    if (type->kind == TypeKind::Array) return simpleNameOf(type->element) + "[]";
    return type->isPrimitive() ? describe(type) : type->symbol->name;
}

bool isUsers(const ClassSymbol& symbol) {
    return symbol.origin == ir::Origin::User;
}

/// Whether a JVM would have another class in its place: a lambda's, or one that the JDK keeps to itself.
bool standsIn(const ClassSymbol& symbol) {
    return symbol.nesting == ClassSymbol::Nesting::Lambda ||
           (symbol.origin == ir::Origin::Library &&
            (symbol.access != semantics::Access::Public || symbol.package.starts_with("jhorn.")));
}

bool isContainer(const ClassSymbol* symbol) {
    return symbol->binaryName == "java.util.Collection" || symbol->binaryName == "java.util.Map" ||
           symbol->binaryName == "java.util.Iterator";
}

bool isElement(const Field& field) {
    return field.type->symbol->binaryName == "java.lang.Object" ||
           (field.genericType != nullptr && field.genericType->kind == TypeKind::Variable);
}

/// See Native.hasOwnEquality.
constexpr auto plainModels = std::to_array<std::string_view>(
    {"java.lang.Object", "java.lang.String", "java.lang.Boolean", "java.lang.Character", "java.lang.Byte",
     "java.lang.Short", "java.lang.Integer", "java.lang.Long", "java.lang.Float", "java.lang.Double"});
constexpr int deepestRecord = 3;
constexpr auto cachedBoxes =
    std::to_array<std::string_view>({"java.lang.Character", "java.lang.Short", "java.lang.Integer", "java.lang.Long"});

/// Each public method writes the body of the native method of its name.
class Reflection {
public:
    Reflection(Context& context, const Method& native) : context_(context), code_(context, headerOf(native)) {
        for (const Type* type : native.parameters) parameters_.push_back(code_.addParameter(irType(type), {}));
    }

    void simpleName() {
        Tables& tables = context_.tables;
        returnById([&](ir::ClassId type) { return tables.string(ir::toUtf16(simpleNameOf(tables.typeOf(type)))); });
    }

    void isInstance() {
        returnById([&](ir::ClassId type) { return code_.instanceOf(parameters_[1], type); });
    }

    void isInterface() {
        returnById([&](ir::ClassId id) {
            const ClassSymbol* symbol = context_.tables.typeOf(id)->symbol;
            return ir::boolean(symbol != nullptr && symbol->isInterface());
        });
    }

    void enumConstants() {
        returnById([&](ir::ClassId id) {
            const ClassSymbol* symbol = context_.tables.typeOf(id)->symbol;
            if (symbol == nullptr || symbol->kind != ast::ClassKind::Enum) return ir::null;
            for (const Method* method : context_.java.methods(*symbol, "values")) {
                if (!method->parameters.empty()) continue;
                code_.initialize(*symbol);
                return code_.invoke(*method, {});
            }
            code_.end(ir::Unsupported{symbol->binaryName + " has no model"});
            return ir::null;
        });
    }

    void enumOf() {
        const auto isBodyOfConstant = [&](const ClassSymbol& symbol) {
            const ClassSymbol* superclass = context_.java.superclass(symbol);
            return superclass != nullptr && superclass->kind == ast::ClassKind::Enum;
        };
        forClass(isBodyOfConstant, [&](const ClassSymbol& symbol) {
            code_.returnValue(integer(context_.tables.classId(context_.java.superclass(symbol)->erased)));
        });
        code_.returnValue(code_.intrinsic(ir::IntrinsicOp::ClassOf, ir::Type::Int, {parameters_[0]}));
    }

    void isUserObject() { testClass(isUsers); }
    void isStandIn() { testClass(standsIn); }

    void wrappedBy() {
        const std::set<const Type*> leading = typesLeadingToUsers();
        const auto leads = [&](const ClassSymbol& symbol) { return !delegates(symbol, leading).empty(); };
        forClass(leads, [&](const ClassSymbol& symbol) {
            int choice = 0;
            for (const Field* field : delegates(symbol, leading))
                code_.onlyIf(code_.binary(ir::Operator::Equal, parameters_[1], integer(choice++)), true,
                             [&] { code_.returnValue(load(*field)); });
        });
        code_.returnValue(ir::null);
    }

    void redefinesElements() {
        testClass([&](const ClassSymbol& symbol) {
            for (const ClassSymbol* ancestor : context_.java.ancestors(symbol))
                if (isUsers(*ancestor) && !context_.java.methods(*ancestor, "spliterator").empty()) return true;
            bool redefines = false;
            const ClassSymbol* owner = &symbol;
            for (; isUsers(*owner); owner = context_.java.superclass(*owner)) {
                for (const std::string_view name : {"size", "iterator", "listIterator", "get", "set"})
                    redefines |= !context_.java.methods(*owner, name).empty();
            }
            return redefines && !owner->isAbstract && context_.java.superclass(*owner) != nullptr;
        });
    }

    void redefinesIterator() {
        testClass([&](const ClassSymbol& symbol) {
            return std::ranges::any_of(context_.java.ancestors(symbol), [&](const ClassSymbol* ancestor) {
                return isUsers(*ancestor) && (writes(*ancestor, "iterator") || writes(*ancestor, "listIterator"));
            });
        });
    }

    /// Each literal is read here, since the provers can tell literals apart but not look into them.
    void overrides() {
        const auto isUsersContainer = [&](const ClassSymbol& symbol) {
            return isUsers(symbol) && std::ranges::any_of(context_.java.ancestors(symbol), isContainer);
        };
        forClass(isUsersContainer, [&](const ClassSymbol& symbol) {
            for (const std::u16string& names : context_.program.strings) {
                if (!writesAny(symbol, ir::toUtf8(names))) continue;
                const Operand isAsked =
                    code_.binary(ir::Operator::Equal, parameters_[1], context_.tables.string(names));
                code_.onlyIf(isAsked, true, [&] { code_.returnValue(ir::boolean(true)); });
            }
        });
        code_.returnValue(ir::boolean(false));
    }

    void hasUnknownIdentity() {
        const Type* call = context_.tables.model("jhorn.internal.StringPool").erased;
        const bool interns = !context_.dispatch.instancesOf(call).empty();
        testClass([&](const ClassSymbol& symbol) {
            return symbol.binaryName == "java.lang.String" ? interns || context_.mayJoinToPooled
                                                           : isSharedByJdk(context_, symbol);
        });
    }

    void mayJoinToPooled() { code_.returnValue(ir::boolean(context_.mayJoinToPooled)); }

    void hasOwnEquality() {
        testClass([&](const ClassSymbol& symbol) { return !isPlain(symbol, deepestRecord); });
    }

    void fieldKind() {
        forNamedField([&](const Field& field) {
            code_.returnValue(integer(field.type->isReference() ? 1 : field.type->kind == TypeKind::Int ? 2 : 3));
        });
        code_.returnValue(integer(0));
    }

    void referenceField() {
        forNamedField([&](const Field& field) {
            if (field.type->isReference()) code_.returnValue(load(field));
        });
        code_.returnValue(ir::null);
    }

    void primitiveField() {
        forNamedField([&](const Field& field) {
            if (field.type->isPrimitive()) code_.returnValue(asLong(load(field)));
        });
        code_.returnValue(ir::constant(ir::Type::Long, 0));
    }

    ir::Function finish() { return code_.finish(); }

private:
    bool writes(const ClassSymbol& owner, std::string_view name) {
        return std::ranges::any_of(context_.java.methods(owner, name),
                                   [](const Method* method) { return method->declaration != nullptr; });
    }

    /// Whether the user wrote a method for the class that has one of the names, which blanks separate.
    bool writesAny(const ClassSymbol& symbol, std::string_view names) {
        const std::string padded = fmt::format(" {} ", names);
        for (const ClassSymbol* ancestor : context_.java.ancestors(symbol))
            if (isUsers(*ancestor))
                for (const Method* method : context_.java.methods(*ancestor))
                    if (padded.find(fmt::format(" {} ", method->name)) != std::string::npos) return true;
        return false;
    }

    bool isPlain(const ClassSymbol& symbol, int depth) {
        if (symbol.kind == ast::ClassKind::Enum || std::ranges::count(plainModels, symbol.binaryName) != 0) return true;
        if (!isUsers(symbol) || writes(symbol, "equals") || writes(symbol, "hashCode")) return false;
        if (symbol.kind != ast::ClassKind::Record) return isPlain(*context_.java.superclass(symbol), depth);
        return depth > 0 && std::ranges::all_of(context_.java.fields(symbol), [&](const Field* field) {
                   const ClassSymbol* type = field->type->symbol;
                   if (field->isStatic || field->type->isPrimitive()) return true;
                   return type != nullptr && (type->isFinal || type->kind == ast::ClassKind::Enum) &&
                          isPlain(*type, depth - 1);
               });
    }

    /// Its instance fields that the JDK declares with one of these types.
    std::vector<const Field*> delegates(const ClassSymbol& symbol, const std::set<const Type*>& types) {
        std::vector<const Field*> found;
        for (const ClassSymbol* owner = &symbol; owner != nullptr; owner = context_.java.superclass(*owner)) {
            if (owner->origin != ir::Origin::Library) continue;
            for (const Field* field : context_.java.fields(*owner))
                if (!field->isStatic && types.contains(field->type) && !isElement(*field)) found.push_back(field);
        }
        return found;
    }

    /// The supertypes of the user's objects, and of those whose delegates may lead to one.
    std::set<const Type*> typesLeadingToUsers() {
        const auto& instances = context_.dispatch.instancesOf(context_.tables.model("java.lang.Object").erased);
        std::set<const Type*> leading;
        for (std::size_t before = -1; before != leading.size();) {
            before = leading.size();
            for (const Type* type : instances) {
                if (type->kind != TypeKind::Class) continue;
                if (!isUsers(*type->symbol) && delegates(*type->symbol, leading).empty()) continue;
                for (const ClassSymbol* ancestor : context_.java.ancestors(*type->symbol))
                    leading.insert(ancestor->erased);
            }
        }
        return leading;
    }

    /// Returns what `make` gives for the class whose id is the first parameter.
    void returnById(const std::function<Operand(ir::ClassId)>& make) {
        const auto last = static_cast<ir::ClassId>(context_.program.classes.size() - 1);
        for (ir::ClassId type = 0; type < last; ++type)
            code_.onlyIf(code_.binary(ir::Operator::Equal, parameters_[0], integer(type)), true,
                         [&] { code_.returnValue(make(type)); });
        code_.returnValue(make(last));
    }

    using ClassTest = std::function<bool(const ClassSymbol&)>;

    void testClass(const ClassTest& holds) {
        forClass(holds, [&](const ClassSymbol&) { code_.returnValue(ir::boolean(true)); });
        code_.returnValue(ir::boolean(false));
    }

    /// Runs `body` for the class of the first parameter, if it passes the test.
    void forClass(const ClassTest& holds, const std::function<void(const ClassSymbol&)>& body) {
        for (const Type* type : context_.dispatch.instancesOf(context_.tables.model("java.lang.Object").erased))
            if (type->kind == TypeKind::Class && holds(*type->symbol))
                code_.onlyIf(code_.instanceOf(parameters_[0], context_.tables.classId(type), true), true,
                             [&] { body(*type->symbol); });
    }

    /// Runs `body` for each of that class's fields that the second parameter names, a subclass's first.
    void forNamedField(const std::function<void(const Field&)>& body) {
        forClass(isUsers, [&](const ClassSymbol& symbol) {
            for (const ClassSymbol* owner = &symbol; owner->origin == ir::Origin::User;
                 owner = context_.java.superclass(*owner))
                for (const Field* field : context_.java.fields(*owner))
                    if (!field->isStatic) code_.onlyIf(isNamed(*field), true, [&] { body(*field); });
        });
    }

    Operand isNamed(const Field& field) {
        return code_.intrinsic(ir::IntrinsicOp::StringEquals, ir::Type::Bool,
                               {parameters_[1], context_.tables.string(ir::toUtf16(field.name))});
    }

    Operand load(const Field& field) {
        return code_.emit<ir::LoadField>(irType(field.type), parameters_[0], context_.tables.fieldId(field));
    }

    Operand asLong(Operand value) {
        if (value.type == ir::Type::Double)
            return code_.intrinsic(ir::IntrinsicOp::DoubleToBits, ir::Type::Long, {value});
        if (value.type == ir::Type::Float)
            value = code_.intrinsic(ir::IntrinsicOp::FloatToBits, ir::Type::Int, {value});
        if (value.type == ir::Type::Bool) value = code_.select(ir::Type::Int, value, integer(1), integer(0));
        return code_.convert(value, ir::Type::Long);
    }

    Context& context_;
    JavaBuilder code_;
    std::vector<Operand> parameters_;
};

struct Query {
    std::string_view name;
    void (Reflection::*body)();
};

constexpr auto queries = std::to_array<Query>({
    {"simpleName", &Reflection::simpleName},
    {"isInstance", &Reflection::isInstance},
    {"isInterface", &Reflection::isInterface},
    {"enumConstants", &Reflection::enumConstants},
    {"enumOf", &Reflection::enumOf},
    {"isStandIn", &Reflection::isStandIn},
    {"redefinesElements", &Reflection::redefinesElements},
    {"redefinesIterator", &Reflection::redefinesIterator},
    {"overrides", &Reflection::overrides},
    {"hasUnknownIdentity", &Reflection::hasUnknownIdentity},
    {"mayJoinToPooled", &Reflection::mayJoinToPooled},
    {"hasOwnEquality", &Reflection::hasOwnEquality},
    {"isUserObject", &Reflection::isUserObject},
    {"wrappedBy", &Reflection::wrappedBy},
    {"fieldKind", &Reflection::fieldKind},
    {"referenceField", &Reflection::referenceField},
    {"primitiveField", &Reflection::primitiveField},
});

} // namespace

bool isSharedByJdk(const Context& context, const ClassSymbol& symbol) {
    if (context.options.summarises && std::ranges::count(cachedBoxes, symbol.binaryName) != 0) return true;
    return symbol.kind == ast::ClassKind::Class && (symbol.package == "java.math" || symbol.package == "java.time");
}

Functions::Builder reflectionBuilder(Context& context, const Method& native) {
    const auto* query = std::ranges::find(queries, native.name, &Query::name);
    if (query == queries.end()) throw ir::InternalError("no meaning is known for " + describe(native));
    return [&context, &native, query] {
        Reflection reflection(context, native);
        (reflection.*query->body)();
        return reflection.finish();
    };
}

} // namespace jhorn::frontend::lowering
