#pragma once

#include "solver/symbolic/execution/machine.hpp"

#include <ctime>

namespace jhorn::solver::symbolic {

/// Why a path ends where a proof must show that no run gets.
struct Stop {
    enum class Cause : std::uint8_t { Failure, Unsupported, Limit };

    Cause cause;
    ir::Position position;
    std::string reason; ///< Empty for a failure.
};

/// Moves states through the program, the earliest first, and merges those that meet. Every run is in exactly one state
/// until it ends or can no longer fail. A subclass says what becomes of failures and of long loops.
class Explorer {
public:
    /// Starts with one state, at the program's entry. A path that the solver cannot decide with this effort is followed
    /// as if it had a run.
    Explorer(World& world, Effort effortOnPath);
    virtual ~Explorer() = default;

    std::uint64_t forks = 0;
    std::uint64_t merges = 0;

protected:
    /// Deeper calls first, then by the outline.
    using Place = std::pair<std::int64_t, std::uint32_t>;
    /// All states at one depth are in the same call.
    using Waiting = std::map<Place, State>;

    /// Reading the clock costs as much as a few blocks.
    static constexpr unsigned blocksBetweenClocks = 256;

    /// The state has come to a Fail or Unsupported, or is too complex. It may have no run.
    virtual void stop(const State& state, Stop stop) = 0;
    /// The state is about to go round a loop or recursion again. False if this has taken it away.
    virtual bool mayRepeat(State& state, std::uint64_t weightOfRounds) = 0;
    /// A branch has split off `other`, unless it is null. False if `state` need not go on.
    virtual bool forked(State& state, State* other);
    /// A value that covers all results of the call, if it need not be made. It cannot fail, nor can what follows a
    /// throw.
    virtual std::optional<Value> skipped(const State& /*state*/, const ir::Call& /*call*/) { return std::nullopt; }

    /// Until all that still wait are at or past the horizon, or time is up.
    void runWaiting();
    void wait(State&& state);
    /// False if the path is shown to have no run.
    bool isWorthFollowing(Path* path);
    static Place placeOfNextRound(const State& atHead);

    /// In processor time of the process.
    void setTimeLimit(std::clock_t until);
    [[nodiscard]] std::clock_t timeLimit() const { return until_; }
    bool timeIsUp(unsigned cost);
    [[nodiscard]] World& world() const { return world_; }

    InputSupply inputSupply;
    Waiting waiting;
    Place horizon{1, 0};
    /// Whether it only proves, so that it may follow more runs than there are.
    bool mayForget = false;

private:
    static Place placeOf(const State& state);
    void advance(State state);
    bool startRound(State& state);
    bool runBlock(State& state);
    bool stopAt(const State& state, Stop why);
    void pass(const Frame& from, std::span<const ir::Operand> arguments);
    bool enter(State& state, ir::BlockId block);
    bool follow(State& state, const ir::Edge& edge);
    bool take(State& state, Value condition, const ir::Edge& edge);
    bool branch(State& state, const ir::Branch& branch);
    bool call(State& state, const ir::Call& call);
    bool leave(State& state, std::span<const ir::Operand> values, bool throws);

    World& world_;
    Effort effortOnPath_;
    std::clock_t until_ = 0;
    unsigned sinceClock_ = 0;
    bool timeIsUp_ = false;
    /// On their way to the parameters of a block.
    std::vector<Value> passed_;
};

} // namespace jhorn::solver::symbolic
