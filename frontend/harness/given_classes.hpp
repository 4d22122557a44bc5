#pragma once

#include "frontend/semantics/program.hpp"
#include "frontend/syntax/sources.hpp"

#include <set>
#include <string>
#include <vector>

namespace jhorn::frontend::harness {

/// The top-level and member classes of these files, each before its members.
std::vector<const semantics::ClassSymbol*> classesIn(semantics::Program& java,
                                                     const std::vector<const ast::CompilationUnit*>& units);

/// The erased types that the given files name in patterns, after `instanceof` and in class literals.
semantics::TypeList testedTypes(Sources& sources, semantics::Program& java);

/// The names of the methods of nested, local and anonymous classes in the given files, and perhaps a few more.
std::set<std::string> nestedMethodNames(Sources& sources);

} // namespace jhorn::frontend::harness
