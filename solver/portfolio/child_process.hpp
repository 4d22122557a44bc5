#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <sys/types.h>

namespace jhorn::solver {

/// How work in a child process ended.
struct Outcome {
    enum class Kind : std::uint8_t { Returned, Threw, OutOfMemory, Crashed };

    Kind kind = Kind::Returned;
    std::string text; ///< What it returned, or what went wrong.
};

/// Work in a forked copy of this process. The copy dies with this object, and with this process however that ends.
class ChildProcess {
public:
    /// `memory` caps its data, in bytes; 0 is no cap. Throws std::system_error if no process can be started.
    ChildProcess(const std::function<std::string()>& work, std::size_t memory);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    void setPaused(bool paused);
    /// Does not wait for its death, as the destructor does.
    void kill() const;

    /// Becomes readable when `receive` has something to do.
    [[nodiscard]] int descriptor() const { return pipe_; }
    /// Reads a part of the result. Gives the outcome once the child has ended.
    std::optional<Outcome> receive();

private:
    int reap();

    pid_t id_ = 0; ///< 0 once it is reaped.
    int pipe_ = -1;
    bool paused_ = false;
    std::string received_;
};

} // namespace jhorn::solver
