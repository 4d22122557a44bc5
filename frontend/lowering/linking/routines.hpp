#pragma once

#include "frontend/lowering/linking/tables.hpp"

#include <map>
#include <optional>
#include <string_view>
#include <utility>

namespace jhorn::frontend::lowering {

struct Context;
class JavaBuilder;

/// The JVM's operations that depend on an object's class, as functions with a case for each instantiated class.
/// Their first argument is never null.
class Routines {
public:
    explicit Routines(Context& context) : context_(context) {}

    /// (array, length): a new array of the same class.
    ir::FunctionId newArrayLike(const Type* array);
    /// (array, value): throws ArrayStoreException unless the array accepts the value.
    ir::FunctionId checkStore(const Type* array);
    /// (object): a shallow copy of a Cloneable that is no array.
    ir::FunctionId cloneObject();
    /// (class id): stops the run unless the name of the class is certain.
    ir::FunctionId checkName();

private:
    using Body = void (Routines::*)(JavaBuilder& code, const Type* type);

    ir::FunctionId routine(std::string_view name, const Type* type, std::optional<ir::Type> result, Body body);
    void buildNewArrayLike(JavaBuilder& code, const Type* type);
    void buildCheckStore(JavaBuilder& code, const Type* type);
    void buildCheckName(JavaBuilder& code, const Type* type);
    void buildClone(JavaBuilder& code, const Type* type);

    Context& context_;
    std::map<std::pair<std::string_view, const Type*>, ir::FunctionId> functions_;
};

} // namespace jhorn::frontend::lowering
