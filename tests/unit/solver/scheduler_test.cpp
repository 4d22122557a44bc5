#include "solver/portfolio/codec.hpp"
#include "solver/portfolio/scheduler.hpp"

#include <doctest/doctest.h>

#include <array>
#include <csignal>
#include <poll.h>
#include <stdexcept>
#include <sys/wait.h>
#include <unistd.h>

using namespace jhorn;
using namespace jhorn::solver;
using namespace std::chrono_literals;

namespace {

Deadline generously() {
    return Clock::now() + 60s;
}

[[noreturn]] std::string hang() {
    while (true) pause();
}

Attempt returning(const std::string& text, Clock::duration delay = {}) {
    return {text, [text] { return text; }, delay};
}

Outcome outcomeOf(std::function<std::string()> work, std::size_t memory = 0) {
    Scheduler scheduler({.memory = memory});
    scheduler.add({"fake", std::move(work)});
    return scheduler.next(generously()).value().outcome;
}

/// A pipe that every process forked from now on holds open, which shows when the last of them is gone.
class Lifeline {
public:
    Lifeline() { REQUIRE(pipe(ends_.data()) == 0); }
    ~Lifeline() { close(ends_[0]); }

    void signal() const { CHECK(write(ends_[1], "!", 1) == 1); }
    bool awaitSignal() const { return receive() == 1; }
    bool awaitLastDeath() const {
        close(ends_[1]);
        return receive() == 0;
    }

private:
    ssize_t receive() const {
        pollfd reader{ends_[0], POLLIN, 0};
        char byte = 0;
        return poll(&reader, 1, 60'000) == 1 ? read(ends_[0], &byte, 1) : -1;
    }

    std::array<int, 2> ends_{};
};

} // namespace

TEST_CASE("a result larger than a pipe arrives whole") {
    const std::string large(1 << 20, 'x');
    const Outcome outcome = outcomeOf([&] { return std::string(large); });
    CHECK(outcome.kind == Outcome::Kind::Returned);
    CHECK((outcome.text == large));
}

TEST_CASE("an exception, a crash and a library's exit are told apart") {
    const Outcome threw = outcomeOf([]() -> std::string { throw std::logic_error("oops"); });
    CHECK(threw.kind == Outcome::Kind::Threw);
    CHECK(threw.text == "oops");

    const Outcome crashed = outcomeOf([] {
        std::signal(SIGSEGV, SIG_DFL);
        return std::to_string(std::raise(SIGSEGV));
    });
    CHECK(crashed.kind == Outcome::Kind::Crashed);

    CHECK(outcomeOf([]() -> std::string { _exit(0); }).kind == Outcome::Kind::Crashed);
}

#ifndef __SANITIZE_ADDRESS__
TEST_CASE("an attempt that passes the memory cap ends alone") {
    const auto reserving = [](std::size_t bytes) {
        return [bytes] {
            std::string text;
            text.reserve(bytes);
            return text;
        };
    };
    const std::size_t cap = std::size_t{1} << 31;
    CHECK(outcomeOf(reserving(2 * cap), cap).kind == Outcome::Kind::OutOfMemory);
    CHECK(outcomeOf(reserving(1 << 20), cap).kind == Outcome::Kind::Returned);
}
#endif

TEST_CASE("attempts that hang do not keep a later one from the only core") {
    Scheduler scheduler({.cores = 1});
    scheduler.add({"first", hang});
    scheduler.add({"second", hang});
    const Scheduler::Id late = scheduler.add(returning("late", 20ms));
    CHECK(scheduler.next(generously()).value().id == late);
    CHECK(scheduler.timeUsed(0) >= 20ms);
}

TEST_CASE("no more attempts run than there are cores") {
    std::size_t most = 0;
    Scheduler scheduler({.cores = 2, .progress = [&](const auto& names) { most = std::max(most, names.size()); }});
    for (int i = 0; i < 4; ++i) scheduler.add({"hang", hang});
    scheduler.add(returning("last", 30ms));
    CHECK(scheduler.next(generously()).has_value());
    CHECK(most == 2);
}

TEST_CASE("a delayed attempt starts at once when it is the only one left") {
    Scheduler scheduler({.cores = 2});
    const Scheduler::Id cancelled = scheduler.add({"hang", hang});
    scheduler.add(returning("delayed", 1h));
    CHECK_FALSE(scheduler.next(Clock::now() + 20ms).has_value());
    scheduler.cancel(cancelled);
    CHECK(scheduler.next(generously()).value().outcome.text == "delayed");
    CHECK_FALSE(scheduler.next(Deadline::max()).has_value());
}

TEST_CASE("a slowdown stretches the delays") {
    Scheduler scheduler({.cores = 2}, 1'000'000);
    scheduler.add({"hang", hang});
    scheduler.add(returning("delayed", 5ms));
    CHECK_FALSE(scheduler.next(Clock::now() + 50ms).has_value());
    CHECK(scheduler.timeUsed(1) == 0s);
}

TEST_CASE("running and paused attempts end with the scheduler") {
    const Lifeline lifeline;
    {
        Scheduler scheduler({.cores = 1});
        scheduler.add({"first", hang});
        scheduler.add({"second", hang});
        CHECK_FALSE(scheduler.next(Clock::now() + 30ms).has_value());
    }
    CHECK(lifeline.awaitLastDeath());
}

TEST_CASE("running and paused attempts end when their parent is interrupted or killed") {
    for (const int signal : {SIGINT, SIGKILL}) {
        const Lifeline lifeline;
        const pid_t parent = fork();
        REQUIRE(parent >= 0);
        if (parent == 0) {
            std::signal(SIGINT, SIG_DFL);
            Scheduler scheduler({.cores = 1});
            for (int i = 0; i < 2; ++i) scheduler.add({"hang", [&] { return lifeline.signal(), hang(); }});
            scheduler.next(generously());
            _exit(EXIT_FAILURE);
        }
        CHECK(lifeline.awaitSignal());
        CHECK(lifeline.awaitSignal());
        kill(parent, signal);
        waitpid(parent, nullptr, 0);
        CHECK(lifeline.awaitLastDeath());
    }
}

TEST_CASE("an answer survives the way to the parent") {
    const Answer sent{.verdict = Verdict::Unsafe,
                      .engine = Engine::Horn,
                      .inputs = {{ir::Type::Long, INT64_MIN}, {ir::Type::Ref, 0, {u'\0', char16_t{0xD800}}}},
                      .reason = "not UTF-8: \xFF",
                      .isSpurious = true,
                      .invariants = {{"Range", "lo <= hi"}},
                      .statistics = {{"clauses", 3}}};
    const Answer received = decodeAnswer(encode(sent));
    CHECK(received.verdict == sent.verdict);
    CHECK(received.engine == sent.engine);
    CHECK((received.inputs == sent.inputs));
    CHECK(received.reason == sent.reason);
    CHECK(received.isSpurious);
    CHECK(received.invariants.at(0).formula == "lo <= hi");
    CHECK(received.statistics.at("clauses") == 3);
}
