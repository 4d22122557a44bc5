#pragma once

#include "cli/infer/findings.hpp"
#include "cli/report/layout.hpp"

#include <string>

namespace jhorn::cli {

/// Of a method that has one: its cases, footprint and frame, why it is partial, and any calls that it explains.
Lines describeContract(const contracts::MethodFinding& method);

/// How much was analysed.
std::string summaryOf(const Inference& inference);

/// The reports, the contracts that were asked for, what was left out, and how much was analysed.
std::string describeInference(const Inference& inference);

} // namespace jhorn::cli
