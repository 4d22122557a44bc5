#include "solver/portfolio/child_process.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace jhorn::solver {
namespace {

/// The child's exit code is this plus its kind of outcome, so that a library's own `exit` counts as a crash.
constexpr int firstExitCode = 40;

/// Goes before each message and the result.
struct Header {
    std::size_t size = 0;
    std::size_t isResult = 0;
};

/// Set in a child only.
int pipeToParent = -1;

void send(std::string_view text, bool isResult) {
    const Header header{text.size(), isResult ? 1U : 0U};
    for (std::string_view rest : {std::string_view(reinterpret_cast<const char*>(&header), sizeof header), text})
        while (!rest.empty()) {
            const ssize_t written = write(pipeToParent, rest.data(), rest.size());
            if (written < 0 && errno != EINTR) _exit(EXIT_FAILURE);
            if (written > 0) rest.remove_prefix(written);
        }
}

Outcome outcomeOf(const std::function<std::string()>& work) {
    try {
        return {Outcome::Kind::Returned, work()};
    } catch (const std::bad_alloc&) {
        return {Outcome::Kind::OutOfMemory, {}};
    } catch (const std::exception& error) {
        // Z3 has no type of its own for this.
        if (std::strstr(error.what(), "out of memory") != nullptr) return {Outcome::Kind::OutOfMemory, {}};
        return {Outcome::Kind::Threw, error.what()};
    }
}

/// Z3 may run out of memory where nothing may throw.
[[noreturn]] void onTerminate() {
    const auto rethrow = []() -> std::string { std::rethrow_exception(std::current_exception()); };
    if (std::current_exception() && outcomeOf(rethrow).kind == Outcome::Kind::OutOfMemory)
        _exit(firstExitCode + static_cast<int>(Outcome::Kind::OutOfMemory));
    std::abort();
}

void limit(int resource, rlim_t amount) {
    const rlimit both{amount, amount};
    setrlimit(resource, &both);
}

/// Nothing may unwind from here into the frames that were copied from the parent.
[[noreturn]] void beChild(const std::function<std::string()>& work, std::size_t memory, pid_t parent,
                          int pipe) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // The parent may have died before that took effect.
    if (getppid() != parent) _exit(EXIT_FAILURE);
    // Standard output is for results alone.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::set_terminate(onTerminate);
    limit(RLIMIT_CORE, 0);
#ifdef __SANITIZE_ADDRESS__
    // Its shadow memory alone is beyond any cap.
    memory = 0;
#endif
    if (memory != 0) limit(RLIMIT_DATA, memory);

    pipeToParent = pipe;
    const Outcome outcome = outcomeOf(work);
    send(outcome.text, true);
    _exit(firstExitCode + static_cast<int>(outcome.kind));
}

} // namespace

void tellParent(std::string_view message) {
    send(message, false);
}

ChildProcess::ChildProcess(const std::function<std::string()>& work, std::size_t memory) {
    // If whoever started us ignores this signal, so do we, and exit codes would be lost.
    std::signal(SIGCHLD, SIG_DFL);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    const pid_t parent = getpid();
    id_ = fork();
    if (id_ == 0) beChild(work, memory, parent, ends[1]);
    const int error = errno;
    close(ends[1]);
    pipe_ = ends[0];
    if (id_ > 0) return;
    close(pipe_);
    throw std::system_error(error, std::generic_category(), "cannot start a process");
}

ChildProcess::~ChildProcess() {
    kill();
    if (id_ != 0) reap();
    close(pipe_);
}

void ChildProcess::setPaused(bool paused) {
    if (id_ != 0 && paused != paused_) ::kill(id_, paused ? SIGSTOP : SIGCONT);
    paused_ = paused;
}

void ChildProcess::kill() const {
    if (id_ != 0) ::kill(id_, SIGKILL);
}

int ChildProcess::reap() {
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    return status;
}

std::optional<Outcome> ChildProcess::receive() {
    Header header;
    const auto missing = [&] {
        if (received_.size() >= sizeof header) std::memcpy(&header, received_.data(), sizeof header);
        return sizeof header + header.size - received_.size();
    };
    // Never beyond the current message, so that the descriptor stays readable while another waits.
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(pipe_, buffer.data(), std::min(buffer.size(), missing()));
    if (count < 0 && errno == EINTR) return std::nullopt;
    if (count <= 0) return ending();
    received_.append(buffer.data(), count);
    if (missing() > 0) return std::nullopt;
    std::string text = std::exchange(received_, {}).substr(sizeof header);
    if (header.isResult == 0) return Outcome{Outcome::Kind::Told, std::move(text)};
    result_ = std::move(text);
    return std::nullopt;
}

Outcome ChildProcess::ending() {
    const int status = reap();
    if (WIFSIGNALED(status)) return Outcome{Outcome::Kind::Crashed, strsignal(WTERMSIG(status))};
    const int kind = WEXITSTATUS(status) - firstExitCode;
    if (kind < 0 || kind >= static_cast<int>(Outcome::Kind::Crashed))
        return Outcome{Outcome::Kind::Crashed, fmt::format("exit code {}", WEXITSTATUS(status))};
    return Outcome{static_cast<Outcome::Kind>(kind), std::move(result_)};
}

} // namespace jhorn::solver
