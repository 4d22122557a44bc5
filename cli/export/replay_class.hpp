#pragma once

#include "frontend/frontend.hpp"
#include "ir/interpreter/run.hpp"

#include <string>

namespace jhorn::cli {

struct ReplayClass {
    std::string fileName;
    std::string qualifiedName;
    std::string source;
};

/// A class whose `main` supplies the run's inputs, and then calls the user's `main` or is the client.
/// It lies in the user's package, so that it may use what is not public.
ReplayClass replayClass(const frontend::Compilation& compilation, const ir::Run& run);

} // namespace jhorn::cli
