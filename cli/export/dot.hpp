// Drawings in the DOT language of Graphviz.
#pragma once

#include "heapmodel/drawings.hpp"

#include <string>
#include <vector>

namespace jhorn::cli {

/// A framed subgraph for each drawing. Their identifiers start with the prefix, which is a word.
std::string dotClusters(const std::vector<heapmodel::Drawing>& drawings, std::string_view prefix);

/// The whole file, with the clusters side by side.
std::string dotGraph(std::string_view clusters);

} // namespace jhorn::cli
