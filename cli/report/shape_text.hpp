#pragma once

#include "cli/shape/findings.hpp"
#include "frontend/frontend.hpp"

#include <string>

namespace jhorn::cli {

std::string_view nameOf(ClaimStatus::Kind kind);
std::string_view nameOf(Breakage::Kind kind);

/// Such as `binary tree over left, right; sorted by key`.
std::string summaryOf(const RootShape& root);

/// What goes wrong, without the place.
std::string messageOf(const Breakage& breakage);

/// Why some shapes are unknown.
std::vector<std::string> reasonsOf(const ShapeSurvey& survey);

std::string describeSurvey(const frontend::Compilation& compilation, const ShapeSurvey& survey);

} // namespace jhorn::cli
