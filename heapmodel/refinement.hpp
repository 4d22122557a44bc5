// Which precision to try first, and which next once a derivation has shown where one is too coarse.
#pragma once

#include "heapmodel/precision.hpp"
#include "ir/program.hpp"

namespace jhorn::heapmodel {

/// The precision to start with, and then those that join in if it gives no answer at all. If `only` is set, all are of
/// that model.
std::vector<Precision> precisionsWorthTrying(const ir::Program& lowered, std::optional<Model> only);

/// The precisions that know more than `tried` of what is read from these layouts, the most promising first.
/// The layouts are given by name, the most suspect first.
std::vector<Precision> refinementsFor(ir::Program prepared, Precision tried, const std::vector<std::string>& layouts);

/// Whether an abstracted program still takes anything from a relation. If not, no finer model knows more.
bool readsHeap(const ir::Program& abstracted);

} // namespace jhorn::heapmodel
