#include "solver/portfolio/scheduler.hpp"

#include <algorithm>
#include <poll.h>
#include <sched.h>
#include <system_error>

namespace jhorn::solver {

using namespace std::chrono_literals;

/// Weights count only beyond this much time, within which most attempts end.
constexpr auto equalStart = 100ms;

std::size_t availableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Scheduler::~Scheduler() {
    // They die side by side, before the first is waited for.
    for (Id id = 0; id < entries_.size(); ++id) cancel(id);
}

Scheduler::Id Scheduler::add(Attempt attempt) {
    entries_.push_back({.attempt = std::move(attempt)});
    return entries_.size() - 1;
}

void Scheduler::cancel(Id id) {
    entries_[id].pending = false;
    if (entries_[id].child) entries_[id].child->kill();
}

std::vector<Scheduler::Id> Scheduler::nextInLine() const {
    std::vector<Id> line;
    for (Id id = 0; id < entries_.size(); ++id)
        if (entries_[id].pending) line.push_back(id);
    if (line.empty()) return line;
    std::ranges::stable_sort(line, {}, [&](Id id) {
        const Entry& entry = entries_[id];
        const Clock::duration used = entry.used / slowdown_;
        const Clock::duration early = std::min<Clock::duration>(used, equalStart);
        return entry.attempt.delay + early + (used - early) / entry.attempt.weight;
    });
    const Id first = line.front();
    const Clock::duration age = (Clock::now() - start_) / slowdown_;
    std::erase_if(line, [&](Id id) { return id != first && !entries_[id].child && entries_[id].attempt.delay > age; });
    line.resize(std::min(line.size(), resources_.cores));
    return line;
}

/// Gives an attempt that could not be started.
std::optional<Scheduler::Finished> Scheduler::giveTurn(const std::vector<Id>& chosen) {
    for (Id id = 0; id < entries_.size(); ++id) {
        const bool waits = entries_[id].pending && std::ranges::find(chosen, id) == chosen.end();
        if (waits && entries_[id].child) entries_[id].child->setPaused(true);
    }
    std::vector<std::string_view> names;
    for (const Id id : chosen) {
        Entry& entry = entries_[id];
        try {
            if (!entry.child) entry.child = std::make_unique<ChildProcess>(entry.attempt.work, resources_.memory);
        } catch (const std::system_error& error) {
            return finish(id, {Outcome::Kind::Crashed, error.what()});
        }
        entry.child->setPaused(false);
        names.push_back(entry.attempt.name);
    }
    if (resources_.progress) resources_.progress(names);
    return std::nullopt;
}

std::optional<Scheduler::Finished> Scheduler::listen(Clock::duration patience) {
    std::vector<pollfd> pipes;
    pipes.reserve(entries_.size());
    for (const Entry& entry : entries_)
        pipes.push_back({entry.pending && entry.child ? entry.child->descriptor() : -1, POLLIN, 0});
    poll(pipes.data(), pipes.size(), static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(patience).count()));
    for (Id id = 0; id < entries_.size(); ++id) {
        if (pipes[id].revents == 0) continue;
        std::optional<Outcome> outcome = entries_[id].child->receive();
        if (outcome && outcome->kind == Outcome::Kind::Told) return Finished{id, std::move(*outcome)};
        if (outcome) return finish(id, std::move(*outcome));
    }
    return std::nullopt;
}

Scheduler::Finished Scheduler::finish(Id id, Outcome outcome) {
    entries_[id].pending = false;
    entries_[id].child.reset();
    return {id, std::move(outcome)};
}

std::optional<Scheduler::Finished> Scheduler::next(Deadline deadline) {
    for (Clock::time_point now = Clock::now(); now < deadline; now = Clock::now()) {
        const std::vector<Id> chosen = nextInLine();
        if (chosen.empty()) break;
        if (std::optional<Finished> failed = giveTurn(chosen)) return failed;
        // Turns are short while a quick answer is likely, and longer later, since a switch empties the caches.
        const auto turn = std::clamp<Clock::duration>((now - start_) / 8, 5ms, 100ms);
        std::optional<Finished> finished = listen(std::min(turn, deadline - now));
        for (const Id id : chosen) entries_[id].used += Clock::now() - now;
        if (finished) return finished;
    }
    return std::nullopt;
}

} // namespace jhorn::solver
