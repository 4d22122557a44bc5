// From a source tree that need not be whole, or even free of mistakes, to the intermediate language.
#pragma once

#include "ir/code_base.hpp"

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend {

struct CodeBaseOptions {
    std::vector<std::string> paths;      ///< `.java` files and folders.
    std::vector<ir::SourceFile> sources; ///< Text that lies in no file; counts as given.
    /// Methods that have not been lowered by then are left out.
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    /// Is told how many methods have been lowered.
    std::function<void(std::size_t)> progress;
};

/// The reason of an omission that the deadline caused.
inline constexpr std::string_view outOfTime = "the time ran out";
/// How the reason begins where the fault is not in the source.
inline constexpr std::string_view ourFault = "a bug in jhorn";

/// Throws `ir::InputError` if a path is wrong, or no given file can be read. Omissions are in the order of their
/// places.
ir::CodeBase compileCodeBase(const CodeBaseOptions& options);

} // namespace jhorn::frontend
