// The part of a project that can bear on a client of some of its classes.
#pragma once

#include "frontend/semantics/program.hpp"
#include "frontend/syntax/sources.hpp"

#include <set>
#include <string>
#include <vector>

namespace jhorn::frontend::harness {

using ClassList = std::vector<const semantics::ClassSymbol*>;

/// The top-level and member classes of these files, each before its members.
ClassList classesIn(semantics::Program& java, const std::vector<const ast::CompilationUnit*>& units);

/// The local classes and lambdas in these classes, and in any other code of the user's that has been read.
ClassList localClassesIn(semantics::Program& java, const ClassList& classes);

/// The files of the checked classes, the given files that those name or that extend their classes, and so on.
struct RelatedCode {
    RelatedCode(Sources& sources, semantics::Program& java, const ClassList& checked);

    ClassList classes;
    /// The other classes, which have a supertype that cannot be found, as one of a missing library.
    ClassList incomplete;
    /// The erased types that it names in patterns, after `instanceof` and in class literals.
    semantics::TypeList testedTypes;
    /// The names of the methods of its nested, local and anonymous classes, and perhaps a few more.
    std::set<std::string> nestedMethodNames;
};

/// The simple names after `extends` and `implements`.
std::vector<std::string> supertypeNames(const ast::ClassDeclaration& declaration);

} // namespace jhorn::frontend::harness
