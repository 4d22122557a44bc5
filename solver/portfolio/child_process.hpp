#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <sys/types.h>

namespace jhorn::solver {

/// How work in a child process ended, or with Told, what it has to say before it goes on.
struct Outcome {
    enum class Kind : std::uint8_t { Returned, Threw, OutOfMemory, Crashed, Told };

    Kind kind = Kind::Returned;
    std::string text; ///< What it returned, or what went wrong.
};

/// For work in a child process: sends a message ahead of its result.
void tellParent(std::string_view message);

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
    /// Reads a part of what the child sends. Gives each message once it is whole, and the outcome once it has ended.
    std::optional<Outcome> receive();

private:
    int reap();
    Outcome ending();

    pid_t id_ = 0; ///< 0 once it is reaped.
    int pipe_ = -1;
    bool paused_ = false;
    std::string received_; ///< Of the current message, with its header.
    std::string result_;
};

} // namespace jhorn::solver
