#pragma once

#include "cli/shape/findings.hpp"
#include "frontend/frontend.hpp"
#include "solver/portfolio/portfolio.hpp"

namespace jhorn::cli {

/// Takes a program with marked roots.
ShapeSurvey surveyShapes(const frontend::Compilation& compilation, const solver::Request& request, bool draws);

} // namespace jhorn::cli
