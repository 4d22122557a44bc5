#pragma once

#include "cli/results.hpp"
#include "frontend/frontend.hpp"

#include <filesystem>

namespace jhorn::cli {

/// Fills the replay folder with a class whose `main` makes the failing run on a JVM, with Verifier, and with the list
/// of sources for javac. Throws InputError rather than overwrite a file that is not from an earlier replay.
Replay writeReplay(const std::filesystem::path& folder, const frontend::Options& options,
                   const frontend::Compilation& compilation, const ir::Run& run);

} // namespace jhorn::cli
