#include "cli/progress.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unistd.h>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view clearLine = "\x1B[K";
/// A line that wraps could not be written over.
constexpr std::size_t widest = 79;

} // namespace

ProgressLine::~ProgressLine() {
    if (shown_ != start_) fmt::print(stderr, "{}", clearLine);
}

void ProgressLine::show(const std::vector<std::string_view>& running) {
    const solver::Clock::time_point now = solver::Clock::now();
    if (now - shown_ < 500ms || isatty(STDERR_FILENO) == 0) return;
    shown_ = now;
    const std::string line = fmt::format("{} s: {}", (now - start_) / 1s, fmt::join(running, ", "));
    fmt::print(stderr, "{}{}\r", clearLine, line.substr(0, widest));
}

} // namespace jhorn::cli
