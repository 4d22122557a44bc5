#pragma once

#include "cli/shape/findings.hpp"
#include "frontend/frontend.hpp"

#include <string>

namespace jhorn::cli {

std::string_view nameOf(ClaimStatus::Kind kind);
std::string_view nameOf(Breakage::Kind kind);

/// Such as `binary tree over left, right; sorted by key`.
std::string summaryOf(const RootShape& root);

std::string describeSurvey(const frontend::Compilation& compilation, const ShapeSurvey& survey);

} // namespace jhorn::cli
