#include "cli/time_limit.hpp"

#include "cli/results.hpp"

#include <algorithm>
#include <csignal>
#include <sys/time.h>
#include <tuple>
#include <unistd.h>

namespace jhorn::cli {
namespace {

using namespace std::chrono_literals;
using solver::Clock;

// Changed only while the timer is off.
std::string_view lastOutput;
std::string_view lastErrorOutput;

void onAlarm(int /*signal*/) {
    std::ignore = write(STDOUT_FILENO, lastOutput.data(), lastOutput.size());
    std::ignore = write(STDERR_FILENO, lastErrorOutput.data(), lastErrorOutput.size());
    _exit(static_cast<int>(ExitCode::Unknown));
}

/// Zero turns it off.
void setTimer(std::chrono::microseconds delay) {
    const itimerval once{.it_value = {delay / 1s, (delay % 1s).count()}};
    setitimer(ITIMER_REAL, &once, nullptr);
}

} // namespace

TimeLimit::TimeLimit(double seconds)
    : allowed_(std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds))),
      end_(Clock::now() + allowed_) {}

solver::Deadline TimeLimit::deadline() const {
    // Large child processes take a while to die.
    return end_ - std::min<Clock::duration>(allowed_ / 10, 250ms);
}

void TimeLimit::enforce(std::string output, std::string errorOutput) {
    lift();
    lastOutput = output_ = std::move(output);
    lastErrorOutput = errorOutput_ = std::move(errorOutput);
    std::signal(SIGALRM, onAlarm);
    setTimer(std::max(std::chrono::ceil<std::chrono::microseconds>(end_ - Clock::now()), 1us));
}

void TimeLimit::lift() {
    setTimer(0us);
}

solver::Deadline partOfTheWayTo(solver::Deadline deadline, int percent) {
    return solver::Clock::now() + (deadline - solver::Clock::now()) / 100 * percent;
}

} // namespace jhorn::cli
