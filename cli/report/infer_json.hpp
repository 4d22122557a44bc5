#pragma once

#include "cli/infer/findings.hpp"

#include <nlohmann/json_fwd.hpp>

namespace jhorn::cli {

nlohmann::ordered_json inferenceAsJson(const Inference& inference);

} // namespace jhorn::cli
