#pragma once

#include "cli/infer/findings.hpp"
#include "cli/report/layout.hpp"

#include <string>

namespace jhorn::cli {

/// Its cases with their endings, its footprint and its frame.
Lines describeContract(const contracts::ContractText& contract);

/// The reports, the contracts that were asked for, what was left out, and how much was analysed.
std::string describeInference(const Inference& inference);

} // namespace jhorn::cli
