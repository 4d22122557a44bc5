#pragma once

#include "cli/page/source_view.hpp"
#include "solver/answer.hpp"

namespace jhorn::cli::page {

/// Notes each invariant at its class, loop or method, after the label, and gives the list of them all.
Html drawInvariants(const std::vector<solver::Invariant>& invariants, std::span<const ir::SourceFile> files,
                    std::string_view label, SourceView& source);

} // namespace jhorn::cli::page
