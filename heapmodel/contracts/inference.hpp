#pragma once

#include "heapmodel/contracts/findings.hpp"
#include "ir/code_base.hpp"

#include <chrono>
#include <functional>

namespace jhorn::heapmodel::contracts {

struct Contract;

struct Options {
    /// The findings are the same for any number.
    unsigned threads = 1;
    /// Methods that have not begun by then are skipped.
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    /// Whose contracts to put in words; nobody's if unset. Called from any thread.
    std::function<bool(ir::FunctionId)> describes;
    bool explains = false;
    // These are called from any thread, one call at a time.
    std::function<void(ir::FunctionId, const Contract&)> found;
    std::function<void(std::size_t done, std::size_t all)> progress;
};

/// Analyses each method once, callees first.
Findings infer(const ir::CodeBase& code, const Options& options);

} // namespace jhorn::heapmodel::contracts
