// A summary is sound if some guesses make it do all that the exact model does. We search for those guesses.
#include "frontend/summaries.hpp"
#include "ir/interpreter/interpreter.hpp"
#include "ir/interpreter/java_text.hpp"

#include <doctest/doctest.h>

namespace jhorn::frontend {
namespace {

using ir::Type;

constexpr int seeds = 396;
// As in the program.
constexpr int keyKinds = 6;
constexpr int mixedKeys = 5;
constexpr int mostRuns = 1'000'000;
/// More than a run fills.
constexpr ir::Bits slotsOfBag = 200;
/// More than any collection of the test holds.
constexpr ir::Bits widestIndex = 9;
/// Between two lines. It ends the loops in which a summary makes any number of comparisons that print nothing.
constexpr int mostSilentFlags = 3;

ir::Program compileCalls(bool summarises) {
    return compile({.paths = {"tests/unit/frontend/programs/CollectionCalls.java"}, .summarises = summarises}).program;
}

/// Makes runs with all guesses in turn, depth first, and drops each at the first line that is not the expected one.
class Imitation final : public ir::InputSource, public ir::Observer {
public:
    Imitation(ir::Interpreter& interpreter, int seed, std::u16string expected)
        : interpreter_(interpreter), seed_(seed), expected_(std::move(expected)) {}

    bool succeeds(bool mayStop) {
        for (int run = 0; run < mostRuns; ++run) {
            drawn_ = matched_ = 0;
            slots_ = silentFlags_ = 0;
            const ir::Ending ending = interpreter_.execute(*this, {.observer = this}).ending;
            if (matched_ == expected_.size()) return true;
            // No proof gets past what has no summary.
            if (ending == ir::Ending::Unsupported && mayStop) return true;
            guesses_.resize(drawn_);
            while (!guesses_.empty() && ++guesses_.back().value >= guesses_.back().bound) guesses_.pop_back();
            if (guesses_.empty()) break;
        }
        return false;
    }

    void printed(int /*stream*/, std::u16string_view text) override {
        if (!expected_.substr(matched_).starts_with(text)) throw ir::Interruption{ir::Ending::AssumptionFailed, ""};
        matched_ += text.size();
        silentFlags_ = 0;
    }

    const ir::InputValue* draw(Type type) override {
        const std::string& drawer = interpreter_.function().name;
        current_ = {type, drawer == "CollectionCalls.main" ? seed_ : 0};
        // A bag that uses each slot once forgets nothing.
        if (drawer == "Guess.slotCount") current_.bits = slotsOfBag;
        if (drawer == "Guess.slotToFill") current_.bits = slots_++;
        if (drawer == "Guess.slotToRead") current_.bits = guess(slots_ + 1);
        if (drawer == "Guess.below") current_.bits = guess(widestIndex);
        if (drawer == "Guess.flag") current_.bits = guess(++silentFlags_ > mostSilentFlags ? 1 : 2);
        return &current_;
    }

private:
    struct Guess {
        ir::Bits value;
        ir::Bits bound;
    };

    ir::Bits guess(ir::Bits bound) {
        if (drawn_ == guesses_.size()) guesses_.push_back({0, bound});
        return guesses_[drawn_++].value;
    }

    ir::Interpreter& interpreter_;
    int seed_;
    std::u16string expected_;
    std::vector<Guess> guesses_;
    std::size_t drawn_ = 0;
    std::size_t matched_ = 0;
    ir::Bits slots_ = 0;
    int silentFlags_ = 0;
    ir::InputValue current_;
};

TEST_CASE("the summaries of collections can do all that the exact models do") {
    const ir::Program exact = compileCalls(false);
    const ir::Program summarised = compileCalls(true);
    REQUIRE(usesSummarisedClasses(exact));
    ir::Interpreter interpreter(summarised);
    for (int seed = 0; seed < seeds; ++seed) {
        ir::HintedInputs inputs({{Type::Int, seed}});
        ir::OutputRecorder recorder;
        const ir::Run run = ir::run(exact, inputs, {}, &recorder);
        INFO("seed ", seed, "\n", ir::toUtf8(recorder.output));
        // Where the exact model stops, the lines until then count.
        REQUIRE((run.ending == ir::Ending::Halted || run.ending == ir::Ending::Unsupported));
        CHECK(Imitation(interpreter, seed, recorder.output).succeeds(seed % keyKinds == mixedKeys));
    }
}

} // namespace
} // namespace jhorn::frontend
