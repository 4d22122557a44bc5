#include "solver/search/substitution.hpp"

#include "ir/arithmetic.hpp"
#include "ir/interpreter/java_text.hpp"
#include "solver/search/picker.hpp"

#include <algorithm>

namespace jhorn::solver {
namespace {

using ir::Bits;
using ir::InputValue;
using ir::Type;
using Text = std::u16string_view;

constexpr std::size_t mostVariants = 12;
constexpr std::size_t longestText = 1 << 12;
constexpr std::size_t mostOccurrences = 4;

/// The values that one input might take instead.
class Replacements {
public:
    explicit Replacements(const InputValue& input) : input_(input) {}

    void forNumbers(Type type, Bits seen, Bits wanted) {
        if (input_.type == Type::Ref) return forNumbersInText(type, seen, wanted);
        if (ir::convert(input_.type, type, input_.bits) != seen) return;
        const Bits equal = ir::convert(type, input_.type, wanted);
        const Bits one = ir::convert(Type::Int, input_.type, 1);
        values.push_back({input_.type, equal});
        for (const ir::Operator op : {ir::Operator::Add, ir::Operator::Subtract})
            values.push_back({input_.type, ir::wrap(input_.type, ir::evaluate(op, input_.type, equal, one))});
    }

    void forEquality(Text seen, Text wanted) {
        if (input_.type != Type::Ref) return forTextOfNumber(seen, wanted);
        replaceOccurrences(seen, wanted);
        // The input may be only a part of the operand, between a fixed start and a fixed end.
        const std::size_t start = seen.find(input_.text);
        const std::size_t fixed = seen.size() - input_.text.size();
        if (start != Text::npos && fixed > 0 && fixed <= wanted.size()) {
            addText(wanted.substr(start, wanted.size() - fixed));
            if (input_.text.empty()) addText(wanted.substr(fixed));
        }
        if (!wanted.empty()) addText(wanted);
    }

    void forSearch(Text text, Text part) {
        if (input_.type != Type::Ref) return;
        if (text.find(part) != Text::npos) return replaceOccurrences(part, u"");
        addText(input_.text + std::u16string(part));
        addText(std::u16string(part) + input_.text);
        if (!text.empty()) replaceOccurrences(text, part);
        if (input_.text == part) addText(text);
    }

    std::vector<InputValue> values;

private:
    /// The number may be the text's length, one of its units, or parsed from it.
    void forNumbersInText(Type type, Bits seen, Bits wanted) {
        replaceOccurrences(ir::toUtf16(ir::printValue(type, seen)), ir::toUtf16(ir::printValue(type, wanted)));
        if (ir::isFloating(type) || wanted < 0 || wanted > UINT16_MAX) return;
        for (const Bits near : {wanted, wanted + 1, std::max<Bits>(wanted - 1, 0)}) {
            if (seen == static_cast<Bits>(input_.text.size()) && near <= static_cast<Bits>(longestText)) {
                values.push_back(input_);
                resizeText(values.back().text, near);
            }
            if (seen == ir::wrap(Type::Char, seen))
                replaceOccurrences(std::u16string{static_cast<char16_t>(seen)},
                                   std::u16string{static_cast<char16_t>(near)});
        }
    }

    void forTextOfNumber(Text seen, Text wanted) {
        if (input_.type == Type::Char && seen.size() == wanted.size())
            if (const std::size_t at = seen.find(static_cast<char16_t>(input_.bits)); at != Text::npos)
                values.push_back({Type::Char, wanted[at]});
        const std::u16string printed = ir::toUtf16(ir::printInput(input_));
        const std::size_t start = seen.find(printed);
        const std::size_t fixed = seen.size() - printed.size();
        if (start == Text::npos || fixed > wanted.size()) return;
        if (auto value = ir::parseInput(ir::toUtf8(wanted.substr(start, wanted.size() - fixed)), input_.type))
            values.push_back(*value);
    }

    void replaceOccurrences(Text seen, Text wanted) {
        std::size_t at = input_.text.find(seen);
        for (std::size_t count = 0; count < mostOccurrences && at != Text::npos; ++count) {
            addText(std::u16string(input_.text).replace(at, seen.size(), wanted));
            at = seen.empty() && at < input_.text.size() ? input_.text.size() : input_.text.find(seen, at + 1);
        }
    }

    void addText(Text text) {
        if (text.size() <= longestText) values.push_back({Type::Ref, 0, std::u16string(text)});
    }

    const InputValue& input_;
};

std::vector<InputValue> replacementsFor(const InputValue& input, const Sighting& sighting) {
    Replacements replacements(input);
    if (sighting.isSearch) {
        replacements.forSearch(sighting.leftText, sighting.rightText);
    } else if (sighting.type == Type::Ref) {
        replacements.forEquality(sighting.leftText, sighting.rightText);
        replacements.forEquality(sighting.rightText, sighting.leftText);
    } else {
        replacements.forNumbers(sighting.type, sighting.left, sighting.right);
        replacements.forNumbers(sighting.type, sighting.right, sighting.left);
    }
    std::vector<InputValue> distinct;
    for (InputValue& value : replacements.values)
        if (value != input && std::ranges::find(distinct, value) == distinct.end())
            distinct.push_back(std::move(value));
    return distinct;
}

} // namespace

std::vector<ir::Inputs> substitutions(const ir::Inputs& inputs, const Sighting& sighting, Random& random) {
    std::vector<std::pair<std::size_t, InputValue>> changes;
    // The latest inputs are the likeliest to be compared.
    for (std::size_t index = inputs.size(); index-- > 0;)
        if (inputs[index].type != Type::Bool)
            for (InputValue& value : replacementsFor(inputs[index], sighting))
                changes.emplace_back(index, std::move(value));

    std::vector<ir::Inputs> variants;
    for (std::size_t i = 0; i < std::min(changes.size(), mostVariants); ++i) {
        if (changes.size() > mostVariants) std::swap(changes[i], changes[i + random.below(changes.size() - i)]);
        variants.emplace_back(inputs)[changes[i].first] = changes[i].second;
    }
    return variants;
}

} // namespace jhorn::solver
