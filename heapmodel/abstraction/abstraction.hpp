// From pulls and pushes of references to relations over scalars. Each step keeps every run, and may add runs.
#pragma once

#include "heapmodel/heap_model.hpp"

namespace jhorn::heapmodel {

/// Makes two pulls agree if they are of one object and nothing was pushed between them.
void relateAliasedPulls(ir::Program& program);

/// Adds ghost statics that follow a few guessed cells exactly: of each array one, or with `inPairs` two.
void trackCells(ir::Program& program, bool inPairs);

/// Gives pulls separate relations where they cannot see the same pushes, by site or by the order of the program.
void separateRelations(ir::Program& program);

/// Replaces every reference by the scalars that the model knows of it, and every operation on references by
/// arithmetic on those.
void replaceReferences(ir::Program& program, Model model);

/// Makes every Throw a Return with a flag.
void returnExceptions(ir::Program& program);

/// Lets the integers that are only stepped and compared for equality count without bounds, and wraps their differences.
void postponeWrapping(ir::Program& program);

/// Removes the code, parameters, results and columns that no failure depends on. Inputs stay, to keep their order.
/// With `keepsUsersState`, the fields of the user's classes stay too, and all code that writes them.
void slice(ir::Program& program, bool keepsUsersState);

} // namespace jhorn::heapmodel
