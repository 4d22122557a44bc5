#pragma once

#include "cli/page/source_view.hpp"

namespace jhorn::cli::page {

/// Notes each problem in the source, and gives a card for each that has its trace step by step.
Html drawProblems(const std::vector<Problem>& problems, SourceView& source);

} // namespace jhorn::cli::page
