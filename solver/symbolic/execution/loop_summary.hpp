// Covers all further rounds of a loop with one state.
//
// What a round changes gets an unknown value, of which a few guessed facts are assumed. If a round from that state
// changes nothing else and keeps the facts, then by induction the state holds every run that comes to the loop's head.
// Otherwise the summary is weakened and the round run again.
#pragma once

#include "solver/symbolic/execution/state.hpp"

#include <ctime>
#include <functional>
#include <set>
#include <utility>

namespace jhorn::solver::symbolic {

/// The loop changes the heap in a way that a summary cannot say, such as by linking new objects into it.
struct NoSummary : std::exception {};
struct OutOfTime : std::exception {};

class LoopSummary {
public:
    /// `entry` is at the loop's head. With `sought`, it also guesses that a String keeps its beginning, and that it
    /// lacks each of those characters.
    LoopSummary(World& world, State entry, Effort effortOnFacts, std::optional<std::u16string> sought,
                std::clock_t until)
        : world_(world), terms_(world.terms), effortOnFacts_(effortOnFacts), sought_(std::move(sought)), until_(until),
          entry_(std::move(entry)) {}

    State generalise();
    /// Whether the state last generalised holds the runs of `after`, which came of it by one round.
    /// If not, the summary changes.
    bool covers(const State& after);

private:
    struct Location {
        enum class Place : std::uint8_t { Variable, Static, Field, Element };

        Place place;
        Address address = 0;
        std::size_t index = 0;

        auto operator<=>(const Location&) const = default;
    };

    struct Changing {
        Type type;
        /// Of a reference: the objects from before the loop that it may name, and whether it may name a newer String.
        std::set<Address> targets;
        bool newString = false;
    };

    /// A claim about the quantities, which are the changing numbers and the lengths and texts of changing Strings.
    using Claim = std::function<Value(const std::vector<Value>& quantities)>;

    struct Fact {
        Claim claim;
        bool isOnText = false;

        Value operator()(const std::vector<Value>& quantities) const { return claim(quantities); }
    };

    /// What facts come to in one state.
    struct Claims {
        std::set<Value> open;
        std::set<Value> proved;
    };

    // loop_summary.cpp
    Value read(const State& state, const Location& location, Type type);
    static void write(State& state, const Location& location, Value value);
    Value anyReference(State& state, const Changing& changing, std::vector<Value>& newStrings);
    bool noteChanges(const State& after);
    bool noteChange(const State& after, const Location& location, Type type);
    bool noteArray(Address address, const Object& before, const Object& after);
    // loop_facts.cpp
    std::vector<Value> quantitiesOf(const State& state);
    void guessFacts(const State& after);
    void guessText(std::size_t index, Value initial);
    void guessBounds(std::size_t index, Value initial, Value general);
    void guessValues(std::size_t index, Value initial, Value next);
    [[nodiscard]] bool isUnchanging(Value value) const;
    void guessRelations(std::span<const std::size_t> related, const std::vector<Value>& initial);
    bool dropFactsFailingIn(const State& state);
    bool settle(Claims& claims, const std::set<Value>& chosen, Path* path, Effort effort);

    World& world_;
    Terms& terms_;
    Effort effortOnFacts_;
    std::optional<std::u16string> sought_;
    std::clock_t until_;
    State entry_;
    State general_;
    /// Terms before this one are the same in every round.
    TermId firstOfRound_ = 0;

    std::map<Location, Changing> changing_;
    std::set<Address> changingArrays_;
    std::optional<std::vector<Fact>> facts_;
};

} // namespace jhorn::solver::symbolic
