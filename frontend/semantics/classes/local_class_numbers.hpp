#pragma once

#include "frontend/syntax/ast.hpp"

#include <unordered_map>

namespace jhorn::frontend::semantics {

struct LocalClassNumber {
    int value = 0;
    bool isCertain = true;
};

using LocalClassNumbers = std::unordered_map<const ast::ClassDeclaration*, LocalClassNumber>;

/// The numbers that `javac` puts in the names of the local and anonymous classes directly within a class, as in
/// `Main$1` and `Main$2Local`. A program can see them through `Class.getName`.
LocalClassNumbers numberLocalClasses(const ast::ClassDeclaration& owner);

} // namespace jhorn::frontend::semantics
