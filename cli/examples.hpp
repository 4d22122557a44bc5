// The examples at the end of `--help`.
#pragma once

#include <string>
#include <string_view>

namespace jhorn::cli {

/// With no command, the chief ones of all.
std::string examplesOf(std::string_view command);

/// The chief examples, and the exit codes.
std::string overviewOfExamples();

} // namespace jhorn::cli
