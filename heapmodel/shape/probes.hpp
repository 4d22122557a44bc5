// A summary cannot record all its keys, but it can count the holders of one value. That value is guessed when the
// output starts, and the runs with a wrong guess are cut off: where the program computes the value, if it does so once.
//
// Other values share a probe that must match only the last of them that is asked for before a failure. Any failing run
// has a guess that does. Until then, a question about a value that does not match gets an arbitrary answer.
#pragma once

#include "heapmodel/shape/path.hpp"

namespace jhorn::heapmodel::shape {

/// The statics of the output.
std::vector<ir::Static> staticsOfProbes(const Vocabulary& vocabulary);

void guessProbes(Path& path);
ir::Operand guessOf(const Path& path, std::size_t probe);

/// For a variable of the entry function that has just been bound.
void confirmProbes(Path& path, ir::VariableId variable);
/// Whether the guess is the value that is now asked for.
ir::Operand askProbe(Path& path, std::size_t probe, const ir::Operand& value);
void confirmProbesAtFailure(Path& path);

} // namespace jhorn::heapmodel::shape
