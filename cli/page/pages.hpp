// The page of `--report`, for each command that has one.
#pragma once

#include "cli/report/report.hpp"

namespace jhorn::cli::page {

/// The verification has an overview.
std::string verifyPage(const Context& context, const Verification& verification);
std::string comparePage(const Context& context, const Comparison& comparison);
std::string inferPage(const Options& options, const Inference& inference);

} // namespace jhorn::cli::page
