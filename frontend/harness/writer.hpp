#pragma once

#include "frontend/harness/client_types.hpp"
#include "frontend/harness/plan.hpp"

#include <string>
#include <string_view>

namespace jhorn::frontend::harness {

constexpr std::string_view harnessClass = "$Client";
constexpr std::string_view harnessMethod = "$run";

/// The Java source of a class that can do whatever the plan lists, as its inputs dictate. If `exceptionsFail` is
/// false, the client goes on after any exception.
std::string writeHarness(const Plan& plan, ClientTypes& types, bool exceptionsFail);

} // namespace jhorn::frontend::harness
