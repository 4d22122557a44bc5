#include "horn/encoding/value.hpp"

#include <cmath>

namespace jhorn::horn {

Integer ordinalOf(double real) {
    if (std::isnan(real)) return nanOrdinal;
    const Integer distance = ir::fromDouble(std::fabs(real));
    return real < 0 ? -distance : distance;
}

Integer numberOf(ir::Type type, ir::Bits bits) {
    return ir::isFloating(type) ? ordinalOf(ir::toDouble(bits)) : bits;
}

ir::Bits bitsOf(ir::Type type, Integer number) {
    const Interval range = meet(numbersOf(type), numbersOf(ir::Type::Long));
    number = std::clamp(number, range.low, range.high);
    if (!ir::isFloating(type)) return static_cast<ir::Bits>(number);
    const double size = number == nanOrdinal ? NAN : ir::toDouble(static_cast<ir::Bits>(magnitude(number)));
    const double real = number < 0 ? -size : size;
    return ir::fromDouble(type == ir::Type::Float ? static_cast<float>(real) : real);
}

Interval numbersOf(ir::Type type) {
    if (ir::isFloating(type)) return {-infinityOrdinal, nanOrdinal};
    if (type == ir::Type::Count) return {};
    if (type == ir::Type::Ref) throw ir::InternalError("a reference reached the Horn encoder");
    const ir::Range range = ir::rangeOf(type);
    return {range.min, range.max};
}

Value Value::ofNumber(Linear number, Interval range) {
    if (number.isConstant()) range = Interval::point(number.constant);
    return {ir::none, range.isPoint() ? Linear(range.low) : std::move(number), range};
}

Value Value::ofConstant(ir::Type type, ir::Bits bits) {
    return type == ir::Type::Bool ? ofFormula(bits != 0 ? truth : falsity) : exactly(numberOf(type, bits));
}

Value Value::ofVariable(ir::Type type, Term variable) {
    return type == ir::Type::Bool ? ofFormula(variable) : ofNumber(Linear::of(variable), numbersOf(type));
}

Value operator+(const Value& a, const Value& b) {
    return Value::ofNumber(a.number + b.number, a.range + b.range);
}

Value operator-(const Value& a, const Value& b) {
    return a + -b;
}

Value operator-(const Value& a) {
    return a * -1;
}

Value operator*(const Value& a, Integer factor) {
    return Value::ofNumber(a.number * factor, a.range * factor);
}

Term newVariable(Terms& terms, ir::Type type, std::string name) {
    return type == ir::Type::Bool ? terms.newBool(std::move(name)) : terms.newInt(std::move(name));
}

Term same(Terms& terms, const Value& a, const Value& b) {
    return a.isBoolean() ? terms.equivalent(a.formula, b.formula) : terms.equal(a.number, b.number);
}

} // namespace jhorn::horn
