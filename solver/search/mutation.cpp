#include "solver/search/mutation.hpp"

#include "ir/arithmetic.hpp"

#include <algorithm>

namespace jhorn::solver {
namespace {

using ir::Bits;
using ir::Inputs;
using ir::InputValue;
using ir::Type;

constexpr std::size_t longestMutatedText = 4096;

struct Stretch {
    std::size_t start;
    std::size_t length;
};

/// Mostly short. `size` is positive.
Stretch stretchWithin(std::size_t size, Random& random) {
    const std::size_t start = random.below(size);
    return {start, 1 + random.below(random.oneIn(8) ? size : 4) % (size - start)};
}

Bits nearbyInteger(Bits value, Type type, Random& random) {
    const auto apply = [&](ir::Operator op, Bits operand) { return ir::evaluate(op, Type::Long, value, operand); };
    switch (random.below(8)) {
    case 0: return apply(ir::Operator::Multiply, random.oneIn(2) ? -1 : 2);
    case 1: return value / 2;
    case 2: return apply(ir::Operator::Xor, static_cast<Bits>(1ULL << random.below(type == Type::Long ? 64 : 32)));
    case 3:
    case 4: return apply(random.oneIn(2) ? ir::Operator::Add : ir::Operator::Subtract, random.anyScale(12));
    default: return apply(ir::Operator::Add, random.sign());
    }
}

double nearbyReal(double value, Random& random) {
    const double step = 2 * random.fraction() - 1;
    switch (random.below(8)) {
    case 0: return -value;
    case 1: return std::round(value);
    case 2: return value * std::exp2(8 * step);
    case 3: return value + value * std::ldexp(step, -static_cast<int>(random.below(52)));
    case 4:
    case 5: return value + value * std::ldexp(step, -static_cast<int>(random.below(6)));
    default: return value + std::ldexp(step, static_cast<int>(random.between(-6, 4)));
    }
}

void mutateText(std::u16string& text, Picker& picker) {
    Random& random = picker.random();
    if (text.empty()) {
        text = picker.word();
        return;
    }
    const auto [start, length] = stretchWithin(text.size(), random);
    switch (random.below(8)) {
    case 0: text.erase(start, length); break;
    case 1: text.insert(start, text.substr(start, length)); break;
    case 2: text.insert(random.oneIn(2) ? start : 0, picker.word()); break;
    case 3: text += picker.word(); break;
    case 4: text.replace(start, length, picker.word()); break;
    case 5:
        text[start] = static_cast<char16_t>(random.oneIn(3) ? text[start] ^ u' ' : text[start] + random.sign());
        break;
    default: text[start] = picker.character();
    }
    text.resize(std::min(text.size(), longestMutatedText));
}

void mutateValue(InputValue& value, Picker& picker) {
    Random& random = picker.random();
    if (value.type == Type::Bool)
        value.bits = 1 - value.bits;
    else if (random.oneIn(3))
        value = picker.anyValue(value.type);
    else if (value.type == Type::Ref)
        mutateText(value.text, picker);
    else if (ir::isIntegral(value.type))
        value.bits = ir::wrap(value.type, nearbyInteger(value.bits, value.type, random));
    else
        value.bits =
            ir::convert(Type::Double, value.type, ir::fromDouble(nearbyReal(ir::toDouble(value.bits), random)));
}

/// `from` may be `into`.
template <class Sequence>
void insertCopies(Sequence& into, std::size_t at, const Sequence& from, Stretch stretch, std::size_t copies = 1) {
    const auto first = from.begin() + stretch.start;
    Sequence added;
    for (; copies > 0; --copies) added.insert(added.end(), first, first + stretch.length);
    into.insert(into.begin() + at, added.begin(), added.end());
}

void mutateOnce(Inputs& inputs, Picker& picker) {
    Random& random = picker.random();
    const auto [start, length] = stretchWithin(inputs.size(), random);
    const std::size_t other = random.below(inputs.size());
    const bool alike = inputs[other].type == inputs[start].type && other != start;
    const std::size_t choice = random.below(16);
    if (choice == 0)
        inputs.erase(inputs.begin() + start, inputs.begin() + start + length);
    else if (choice == 1)
        insertCopies(inputs, random.oneIn(2) ? start : other, inputs, {start, length});
    else if (choice == 2)
        inputs.resize(start);
    else if (choice == 3 && alike)
        std::swap(inputs[start], inputs[other]);
    else if (choice <= 5 && alike)
        inputs[start] = inputs[other];
    else if (choice == 6)
        inputs.insert(inputs.begin() + start, length, blank());
    else if (choice == 7 || inputs[start] == blank())
        inputs[start] = blank();
    else
        mutateValue(inputs[start], picker);
}

std::size_t pickRounds(Picker& picker, std::size_t most) {
    Random& random = picker.random();
    for (int tries = 0; tries < 8; ++tries) {
        const auto constant = static_cast<std::size_t>(random.among(picker.dictionary().integers));
        if (constant > 3 && constant < most && !random.oneIn(4)) return constant + random.between(-2, 2);
    }
    return 2 + random.anyScale(random.oneIn(8) ? 20 : 6) % most;
}

} // namespace

Inputs mutated(Inputs inputs, Picker& picker) {
    for (std::size_t left = 1 + picker.random().anyScale(2); left > 0 && !inputs.empty(); --left)
        mutateOnce(inputs, picker);
    return inputs;
}

void runFresh(Runner& runner) {
    runner.run({}, runner.picker().style(), runner.stepLimit());
}

void runMutant(Runner& runner) {
    Random& random = runner.picker().random();
    const std::shared_ptr<const Sample> sample = runner.corpus().pick(random);
    Inputs inputs = sample->inputs;
    if (const auto donor = runner.corpus().pick(random); random.oneIn(6) && !donor->inputs.empty()) {
        const Stretch stretch = stretchWithin(donor->inputs.size(), random);
        insertCopies(inputs, random.below(inputs.size() + 1), donor->inputs, stretch);
    } else {
        inputs = mutated(std::move(inputs), runner.picker());
    }
    const Style rest = random.oneIn(4) ? Style{} : runner.picker().style();
    runner.run(std::move(inputs), rest, runner.stepLimitNear(*sample));
}

void runPumped(Runner& runner) {
    constexpr std::size_t mostAdded = 1 << 20;
    Random& random = runner.picker().random();
    const std::shared_ptr<const Sample> sample = runner.corpus().pick(random);
    if (sample->inputs.empty()) return runFresh(runner);
    Inputs inputs = sample->inputs;
    Stretch stretch = stretchWithin(inputs.size(), random);
    std::u16string& text = inputs[stretch.start].text;
    const bool withinText = !text.empty() && !random.oneIn(4);
    if (withinText) stretch = stretchWithin(text.size(), random);

    const std::uint64_t stepsPerRound =
        50 + 2 * stretch.length * sample->steps / (withinText ? text.size() : inputs.size());
    const std::uint64_t affordable = std::min(runner.steps() / 2, runner.stepsLeft()) / stepsPerRound;
    const std::size_t rounds =
        pickRounds(runner.picker(), 2 + std::min<std::size_t>(affordable, mostAdded / stretch.length));
    if (withinText)
        insertCopies(text, stretch.start, text, stretch, rounds - 1);
    else
        insertCopies(inputs, stretch.start, inputs, stretch, rounds - 1);
    runner.run(std::move(inputs), {}, runner.stepLimitNear(*sample) + rounds * stepsPerRound);
}

} // namespace jhorn::solver
