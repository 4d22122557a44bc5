#include "solver/search/shrinking.hpp"

#include "ir/arithmetic.hpp"
#include "ir/interpreter/java_text.hpp"
#include "solver/search/tape.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <functional>

namespace jhorn::solver {
namespace {

using ir::Bits;
using ir::InputValue;
using ir::Type;

/// The inputs, then zeros. It keeps what was drawn.
class Candidate final : public ir::InputSource {
public:
    explicit Candidate(ir::Inputs inputs) : hint_(std::move(inputs)) {}
    const InputValue* draw(Type type) override { return &drawn.emplace_back(*hint_.draw(type)); }

    ir::Inputs drawn;

private:
    ir::HintedInputs hint_;
};

bool isSameFailure(const ir::Outcome& a, const ir::Outcome& b) {
    return a.ending == b.ending && a.kind == b.kind && a.position == b.position && a.exceptionClass == b.exceptionClass;
}

std::uint64_t magnitudeOf(Bits value) {
    return value < 0 ? 0 - static_cast<std::uint64_t>(value) : value;
}

/// Lower for a value that is easier to read.
std::pair<std::uint64_t, std::uint64_t> complexity(const InputValue& value) {
    if (value.type == Type::Ref) return {value.text.size(), value.text.size() - std::ranges::count(value.text, u'a')};
    if (!ir::isFloating(value.type)) return {magnitudeOf(value.bits), value.bits < 0};
    const double real = ir::toDouble(value.bits);
    return {std::isfinite(real) ? ir::printInput(value).size() : 12, ir::fromDouble(std::abs(real))};
}

bool isSimpler(const ir::Inputs& a, const ir::Inputs& b) {
    if (a.size() != b.size()) return a.size() < b.size();
    const auto [first, second] = std::ranges::mismatch(a, b);
    return first != a.end() && complexity(*first) < complexity(*second);
}

/// Offers ranges to remove from a sequence whose length changes as they are taken: long ones first, and short ones at
/// every offset.
void removeRanges(const std::function<std::size_t()>& length,
                  const std::function<bool(std::size_t, std::size_t)>& remove) {
    constexpr std::size_t longestShort = 6;
    for (std::size_t count = length(); count > 0; count = count > longestShort ? (count + 1) / 2 : count - 1)
        for (std::size_t start = 0; start + count <= length();)
            if (!remove(start, count)) start += count > longestShort ? count : 1;
}

} // namespace

bool fitsDefaultJvm(const ir::Usage& usage) {
    constexpr std::size_t deepestStack = 4000;
    constexpr std::size_t longestArray = 1 << 23;
    return usage.deepestStack <= deepestStack && usage.longestArray <= longestArray;
}

Counterexample Shrinker::shrink(Counterexample failing, ir::Deadline deadline) {
    deadline_ = deadline;
    tried_.clear();
    best_ = std::move(failing);
    const std::uint64_t stepsOfRun = best_.outcome.usage.steps;
    lastStep_ = steps_ + std::min(100'000 + 500 * stepsOfRun, 2'000'000 + 16 * stepsOfRun);
    for (ir::Inputs before; before != best_.inputs && !exhausted();) {
        before = best_.inputs;
        dropInputs();
        for (std::size_t index = 0; index < best_.inputs.size() && !exhausted(); ++index) {
            simplifyInput(index, false);
            const Type type = best_.inputs[index].type;
            if (type != Type::Bool && best_.inputs[index] != InputValue{type}) simplifyInput(index, true);
        }
    }
    return std::move(best_);
}

bool Shrinker::exhausted() const {
    return steps_ >= lastStep_ || ir::Deadline::clock::now() >= deadline_;
}

bool Shrinker::accept(ir::Inputs candidate) {
    if (exhausted()) return false;
    steps_ += stepsToSetUp(candidate);
    if (!tried_.insert(digestOf(candidate)).second) return false;
    Candidate source(std::move(candidate));
    const ir::Limits limits{.steps = 2 * best_.outcome.usage.steps + 1000, .deadline = deadline_};
    const ir::Outcome outcome = interpreter_.execute(source, {.limits = limits});
    steps_ += outcome.usage.steps;
    if (!isSameFailure(outcome, best_.outcome) || !isSimpler(source.drawn, best_.inputs)) return false;
    if (fitsDefaultJvm(best_.outcome.usage) && !fitsDefaultJvm(outcome.usage)) return false;
    steps_ += stepsToCheckRounding(outcome.usage);
    if (!rounding_.isCertain(source.drawn, outcome.usage, deadline_)) return false;
    best_ = {std::move(source.drawn), outcome};
    return true;
}

/// Inputs that must be equal can only shrink together, which `withEquals` tries.
bool Shrinker::acceptAt(std::size_t index, const InputValue& value, bool withEquals) {
    if (exhausted() || complexity(value) >= complexity(best_.inputs[index])) return false;
    ir::Inputs candidate = best_.inputs;
    if (withEquals) {
        if (std::count(candidate.begin() + index, candidate.end(), best_.inputs[index]) == 1) return false;
        std::replace(candidate.begin() + index, candidate.end(), best_.inputs[index], value);
    }
    candidate[index] = value;
    return accept(std::move(candidate));
}

void Shrinker::dropInputs() {
    removeRanges([&] { return exhausted() ? 0 : best_.inputs.size(); },
                 [&](std::size_t start, std::size_t count) {
                     ir::Inputs candidate = best_.inputs;
                     candidate.erase(candidate.begin() + start, candidate.begin() + start + count);
                     return accept(std::move(candidate));
                 });
}

void Shrinker::simplifyInput(std::size_t index, bool withEquals) {
    const Type type = best_.inputs[index].type;
    if (acceptAt(index, {type}, withEquals) || type == Type::Bool) return;
    if (type == Type::Ref)
        simplifyText(index, withEquals);
    else if (ir::isFloating(type))
        simplifyReal(index, withEquals);
    else
        simplifyInteger(index, withEquals);
}

// A change to an input leaves those before it alone, so the run still draws it, and with the same type.

void Shrinker::simplifyInteger(std::size_t index, bool withEquals) {
    const InputValue original = best_.inputs[index];
    const auto acceptValue = [&](Bits value) {
        return acceptAt(index, {original.type, ir::wrap(original.type, value)}, withEquals);
    };
    for (const Bits small : {1, -1, 2, -2, 3})
        if (acceptValue(small)) return;
    Bits failing = original.bits;
    if (failing < 0 && failing != INT64_MIN && acceptValue(-failing)) failing = -failing;
    for (Bits passing = 0; (failing - passing) / 2 != 0 && !exhausted();) {
        const Bits middle = passing + (failing - passing) / 2;
        (acceptValue(middle) ? failing : passing) = middle;
    }
}

void Shrinker::simplifyReal(std::size_t index, bool withEquals) {
    const Type type = best_.inputs[index].type;
    const auto acceptValue = [&](double value) {
        return acceptAt(index, {type, ir::convert(Type::Double, type, ir::fromDouble(value))}, withEquals);
    };
    for (const double small : {1.0, -1.0, 2.0, 0.5, 10.0, -10.0, 100.0, 1e4, 1e10})
        if (acceptValue(small)) return;
    const double real = ir::toDouble(best_.inputs[index].bits);
    if (!std::isfinite(real) || acceptValue(std::trunc(real))) return;
    for (const int digits : {0, 1, 2, 3, 5, 8, 12}) {
        const double rounded = *ir::parseFloating(Type::Double, fmt::format("{:.{}e}", std::abs(real), digits));
        if (acceptValue(std::copysign(rounded, real))) return;
    }
}

void Shrinker::simplifyText(std::size_t index, bool withEquals) {
    const auto length = [&] { return exhausted() ? 0 : best_.inputs[index].text.size(); };
    const auto replace = [&](std::size_t start, std::size_t count, std::u16string_view with) {
        InputValue value = best_.inputs[index];
        value.text.replace(start, count, with);
        steps_ += value.text.size() / 8;
        return acceptAt(index, value, withEquals);
    };
    removeRanges(length, [&](std::size_t start, std::size_t count) { return replace(start, count, u""); });
    for (std::size_t unit = 0; unit < length(); ++unit) replace(unit, 1, u"a");
}

} // namespace jhorn::solver
