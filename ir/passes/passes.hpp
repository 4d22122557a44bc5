// Transformations that keep a program's inputs, output and outcome.
#pragma once

#include "ir/program.hpp"

namespace jhorn::ir {

// Within a function

/// Propagates constants and copies, shares equal expressions, and decides the branches that this settles.
void foldConstants(const Program& program, Function& function);

/// Removes the statements and block parameters whose values nothing needs.
void removeDeadCode(Function& function);

/// Removes unreachable and empty blocks, joins chains of jumps, and numbers the blocks in reverse postorder.
void cleanControlFlow(Function& function);

/// The three passes above, until they have nothing more to do. Variables keep their numbers.
void simplify(const Program& program, Function& function);

/// Keeps only the variables that are defined, numbered in order. The blocks must be in reverse postorder.
void renumberVariables(Function& function);

/// Simplifies and renumbers. On a function that has not changed since, it costs only a look.
void tidy(const Program& program, Function& function);

// Across functions

void removeUnreachableFunctions(Program& program);

/// Tidies every function that the entry reaches and removes the others.
void tidy(Program& program);

/// Cuts the edge to the handler of each call that cannot throw.
void removeIdleHandlers(Program& program);

/// Ends the run at a throw that nothing can catch, and removes the handlers of calls that cannot throw.
void resolveExceptions(Program& program);

/// Decides the class tests, and so the dispatch, that the sites of a reference settle.
void resolveClassTests(Program& program);

/// Gives each call of a recursive dispatch function a copy of its own. An iterator that wraps another, or a stage of a
/// stream, calls the same interface method that it implements. Once each call sees only its own receivers, that is
/// rarely a recursion any more, and can be inlined.
void separateDispatch(Program& program);

/// Inlines the calls of functions that are small or called from one place, unless they are recursive.
/// The copies may add a fixed number of statements, or if that is more, so many for each call into the library.
void inlineCalls(Program& program, std::size_t perLibraryCall = 0);

/// Runs at the start of the program each class initialiser whose timing nothing can observe.
void hoistInitialisers(Program& program);

/// Turns every static into variables that pass in and out of the functions that use it.
void promoteStatics(Program& program);

/// Replaces each parameter that all calls give the same constant.
void propagateArguments(Program& program);

/// Ends the run at each edge whose constant arguments decide that it is about to end. A handler that many throws share
/// then no longer hides from the rewrite rules which of them go on, nor from the user which of them fails.
/// Unlike the others, it does not keep what a run prints on the way or shows with a failure.
void endDoomedPaths(Program& program);

} // namespace jhorn::ir
