#include "solver/search/axis.hpp"

#include "ir/arithmetic.hpp"
#include "ir/interpreter/java_text.hpp"
#include "solver/search/picker.hpp"

#include <algorithm>

namespace jhorn::solver {
namespace {

constexpr ir::Range textLengths{0, 1 << 17};
constexpr std::size_t mostUnitsVaried = 32;

ir::Bits nearestWithin(ir::Range range, long double value) {
    return std::isnan(value) ? 0 : std::llround(std::clamp<long double>(value, range.min, range.max));
}

/// As a Long if it is one, so that it is written back without a point.
std::optional<ir::InputValue> numeralIn(const std::u16string& text) {
    if (text.size() > mostUnitsVaried) return std::nullopt;
    const std::string bytes = ir::toUtf8(text);
    const std::optional<ir::InputValue> integer = ir::parseInput(bytes, ir::Type::Long);
    return integer ? integer : ir::parseInput(bytes, ir::Type::Double);
}

long double numberIn(const ir::InputValue& value) {
    if (ir::isFloating(value.type)) return ir::toDouble(value.bits);
    return value.bits;
}

ir::InputValue nearestOf(ir::Type type, long double number) {
    if (ir::isIntegral(type)) return {type, nearestWithin(ir::rangeOf(type), number)};
    return {type, ir::convert(ir::Type::Double, type, ir::fromDouble(static_cast<double>(number)))};
}

} // namespace

bool Axis::existsIn(const ir::Inputs& inputs) const {
    if (input >= inputs.size()) return false;
    const ir::InputValue& value = inputs[input];
    switch (kind) {
    case Kind::Number: return ir::isIntegral(value.type) || ir::isFloating(value.type);
    case Kind::Length: return value.type == ir::Type::Ref;
    case Kind::Unit: return unit < std::min(value.text.size(), mostUnitsVaried);
    default: return numeralIn(value.text).has_value();
    }
}

long double Axis::read(const ir::Inputs& inputs) const {
    const ir::InputValue& value = inputs[input];
    switch (kind) {
    case Kind::Number: return numberIn(value);
    case Kind::Length: return value.text.size();
    case Kind::Unit: return value.text[unit];
    default: return numberIn(*numeralIn(value.text));
    }
}

void Axis::write(ir::Inputs& inputs, long double number) const {
    ir::InputValue& value = inputs[input];
    switch (kind) {
    case Kind::Number: value = nearestOf(value.type, number); break;
    case Kind::Length: resizeText(value.text, nearestWithin(textLengths, number)); break;
    case Kind::Unit: value.text[unit] = static_cast<char16_t>(nearestOf(ir::Type::Char, number).bits); break;
    default: value.text = ir::toUtf16(ir::printInput(nearestOf(numeralIn(value.text)->type, number)));
    }
}

std::vector<Axis> axesOf(const ir::Inputs& inputs) {
    std::vector<Axis> axes;
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        for (const Axis::Kind kind : {Axis::Kind::Number, Axis::Kind::Length, Axis::Kind::Numeral})
            if (const Axis axis{kind, input}; axis.existsIn(inputs)) axes.push_back(axis);
        for (Axis axis{Axis::Kind::Unit, input}; axis.existsIn(inputs); ++axis.unit) axes.push_back(axis);
    }
    return axes;
}

} // namespace jhorn::solver
