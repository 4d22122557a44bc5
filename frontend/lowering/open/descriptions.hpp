// What a code base says of its methods and fields, beside their code.
#pragma once

#include "frontend/lowering/context.hpp"
#include "ir/code_base.hpp"

#include <string>

namespace jhorn::frontend::lowering {

/// As the code that uses it would write it: `count` for a captured variable, `Outer.this` for an enclosing instance.
std::string sourceName(const Field& field);

/// Such as `com.acme.Till.pay(int, Card)`.
std::string signatureOf(const Method& method);

/// All but its kind, and whether it is given.
ir::Method describeMethod(Context& context, const Method& method);

/// Numbers all supertypes of the classes so far and all fields of the source's classes, and describes the fields.
void describeClasses(Context& context, ir::CodeBase& code);

} // namespace jhorn::frontend::lowering
