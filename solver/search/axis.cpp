#include "solver/search/axis.hpp"

#include "ir/arithmetic.hpp"
#include "solver/search/picker.hpp"

#include <algorithm>

namespace jhorn::solver {
namespace {

constexpr ir::Range textLengths{0, 1 << 17};
constexpr std::size_t mostUnitsVaried = 32;

ir::Bits nearestWithin(ir::Range range, long double value) {
    return std::isnan(value) ? 0 : std::llround(std::clamp<long double>(value, range.min, range.max));
}

} // namespace

long double Axis::read(const ir::Inputs& inputs) const {
    const ir::InputValue& value = inputs[input];
    if (value.type == ir::Type::Ref) return unit == whole ? value.text.size() : value.text[unit];
    if (ir::isFloating(value.type)) return ir::toDouble(value.bits);
    return value.bits;
}

void Axis::write(ir::Inputs& inputs, long double number) const {
    ir::InputValue& value = inputs[input];
    if (ir::isFloating(value.type))
        value.bits = ir::convert(ir::Type::Double, value.type, ir::fromDouble(static_cast<double>(number)));
    else if (value.type != ir::Type::Ref)
        value.bits = nearestWithin(ir::rangeOf(value.type), number);
    else if (unit == whole)
        resizeText(value.text, nearestWithin(textLengths, number));
    else
        value.text[unit] = static_cast<char16_t>(nearestWithin(ir::rangeOf(ir::Type::Char), number));
}

std::vector<Axis> axesOf(const ir::Inputs& inputs) {
    std::vector<Axis> axes;
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        if (inputs[input].type != ir::Type::Bool) axes.push_back({input});
        for (std::size_t unit = 0; unit < std::min(inputs[input].text.size(), mostUnitsVaried); ++unit)
            axes.push_back({input, unit});
    }
    return axes;
}

} // namespace jhorn::solver
