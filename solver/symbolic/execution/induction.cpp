#include "solver/symbolic/execution/induction.hpp"

#include "solver/symbolic/execution/explorer.hpp"
#include "solver/symbolic/execution/loop_summary.hpp"

namespace jhorn::solver::symbolic {
namespace {

constexpr Effort effortOnStop = 2'000'000;
/// Recursion has no summaries, so it must end by itself.
constexpr std::uint64_t deepestRecursion = 16 * Rounds::symbolic;
constexpr std::size_t deepestNesting = 8;
constexpr std::size_t mostSought = 10;

/// A loop that counts through constants often ends soon, whatever else may leave it early.
constexpr std::uint64_t countedRounds = 5;

/// Whether the test at the loop's head was a constant in the last round.
bool isCounted(const Frame& atHead) {
    const auto* test = std::get_if<ir::Branch>(&atHead.current().terminator);
    return test != nullptr && atHead.read(test->condition).isConstant();
}

/// Those of the constant texts that the runs so far have searched for.
std::u16string soughtCharacters(const Terms& terms) {
    std::u16string characters;
    for (TermId id = 0; id < terms.size(); ++id) {
        const Value part = terms[id].arguments[1];
        if (!terms[id].is(IntrinsicOp::IndexOf) || !part.isConstant()) continue;
        for (const char16_t each : terms.literals[part.bits])
            if (characters.size() < mostSought && characters.find(each) == std::u16string::npos) characters += each;
    }
    return characters;
}

class InductiveExplorer final : public Explorer {
public:
    InductiveExplorer(World& world, Precision precision, std::clock_t until)
        : Explorer(world, 0), precision_(precision) {
        mayForget = true;
        if (precision.factsOnTexts) sought_ = soughtCharacters(world.terms);
        setTimeLimit(until);
    }

    bool prove() {
        finish();
        return std::ranges::all_of(stopped_, [&](Path* path) {
            if (timeIsUp(blocksBetweenClocks)) throw OutOfTime();
            return world().feasibility.check(path, effortOnStop) == Status::Infeasible;
        });
    }

private:
    void finish() {
        runWaiting();
        if (timeIsUp(0)) throw OutOfTime();
    }

    void stop(const State& state, Stop /*stop*/) override { stopped_.push_back(state.path); }

    bool mayRepeat(State& state, std::uint64_t weight) override {
        if (state.frame.block == 0 && weight > deepestRecursion) throw NoSummary();
        const std::uint64_t exactRounds =
            std::max(precision_.unrolledRounds, isCounted(state.frame) ? countedRounds : 0);
        if (state.frame.block == 0 || weight < exactRounds * Rounds::symbolic) return true;
        summarise(std::move(state));
        return false;
    }

    /// All that is kept of the function is that equal arguments give equal results.
    std::optional<Value> skipped(const State& state, const ir::Call& call) override {
        const Outline& callee = *world().outlines[call.callee];
        if (!precision_.skipsLibraryLoops || callee.function.origin != ir::Origin::Library || !callee.hasLoop ||
            !callee.isFunctional)
            return std::nullopt;
        const ir::Function& caller = state.frame.outline->function;
        const std::vector<ir::VariableId>& results = caller.blocks[call.returned].parameters;
        if (results.size() != 1 || caller.variables[results.front()].type == Type::Ref) return std::nullopt;
        const std::optional<std::vector<Value>> arguments = numbersAndTextsOf(state, call);
        if (!arguments || std::ranges::all_of(*arguments, &Value::isConstant)) return std::nullopt;
        const auto [known, isNew] = results_.try_emplace({call.callee, *arguments});
        if (isNew) known->second = world().terms.input(caller.variables[results.front()].type);
        return known->second;
    }

    /// A reference gives two: whether it is null, and its text. Nothing if one may be another object.
    std::optional<std::vector<Value>> numbersAndTextsOf(const State& state, const ir::Call& call) {
        Terms& terms = world().terms;
        std::vector<Value> values;
        for (const ir::Operand& argument : call.arguments) {
            Value value = state.frame.read(argument);
            if (argument.type == Type::Ref) {
                for (const Case& each : terms.casesOf(value))
                    if (!each.value.is(0) && !world().addresses.isString(each.value.bits)) return std::nullopt;
                values.push_back(terms.equal(value, constantOf(Type::Ref, 0)));
                value = state.textOf(value, world());
            }
            values.push_back(value);
        }
        return values;
    }

    /// Runs one round at a time, apart from the states that wait outside the loop. Those that leave the loop in the
    /// last round join them.
    void summarise(State entry) {
        if (++nesting_ > deepestNesting) throw NoSummary();
        const Place end = placeOfNextRound(entry);
        const std::size_t earlierStops = stopped_.size();
        Waiting outside = std::exchange(waiting, {});
        const Place outerEnd = std::exchange(horizon, end);
        for (LoopSummary summary(world(), std::move(entry), precision_.effortOnFacts, sought_, timeLimit());;) {
            wait(summary.generalise());
            finish();
            const auto again = waiting.extract(end);
            if (again.empty() || summary.covers(again.mapped())) break;
            waiting.clear();
            stopped_.resize(earlierStops);
        }
        horizon = outerEnd;
        for (auto& [place, state] : std::exchange(waiting, std::move(outside))) wait(std::move(state));
        --nesting_;
    }

    Precision precision_;
    std::optional<std::u16string> sought_;
    std::size_t nesting_ = 0;
    std::vector<Path*> stopped_;
    std::map<std::pair<ir::FunctionId, std::vector<Value>>, Value> results_;
};

} // namespace

Induction proveByInduction(World& world, Precision precision, std::clock_t until) {
    try {
        return InductiveExplorer(world, precision, until).prove() ? Induction::Proved : Induction::Failed;
    } catch (const OutOfTime&) {
        return Induction::OutOfTime;
    } catch (const NoSummary&) {
        return Induction::Failed;
    } catch (const TooComplex&) {
        return Induction::Failed;
    }
}

} // namespace jhorn::solver::symbolic
