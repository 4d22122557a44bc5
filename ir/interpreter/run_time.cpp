// The intrinsics of a concrete run.
#include "ir/interpreter/interpreter.hpp"
#include "ir/interpreter/java_text.hpp"
#include "ir/interpreter/numeric_intrinsics.hpp"
#include "ir/interpreter/transcript.hpp"

namespace jhorn::ir {
namespace {

/// What these cost beside an addition.
constexpr std::uint64_t stepsOfMathFunction = 4;
constexpr std::uint64_t stepsOfConversion = 20;

} // namespace

void Interpreter::intrinsic(const Intrinsic& intrinsic) {
    const Bits result = evaluateIntrinsic(intrinsic);
    if (intrinsic.result != none) write(intrinsic.result, result);
}

Bits Interpreter::evaluateIntrinsic(const Intrinsic& intrinsic) {
    const Bits* arguments = gather(intrinsic.arguments);
    const Bits first = arguments[0];
    const Bits second = intrinsic.arguments.size() > 1 ? arguments[1] : 0;
    switch (intrinsic.op) {
    case IntrinsicOp::CharAt:
        if (second < 0 || second >= heap_.length(first)) throw InternalError("a string index was not checked");
        return heap_.text(first)[second];
    case IntrinsicOp::Concat: return heap_.concat(first, second);
    case IntrinsicOp::Substring: return heap_.substring(first, second, arguments[2]);
    case IntrinsicOp::StringEquals:
    case IntrinsicOp::IndexOf: return compareTexts(intrinsic, arguments);
    case IntrinsicOp::Intern: return heap_.intern(first);
    case IntrinsicOp::CharToString: return heap_.newString(std::u16string(1, static_cast<char16_t>(first)));
    case IntrinsicOp::LongToString: return numberToString(Type::Long, first);
    case IntrinsicOp::FloatToString: return numberToString(Type::Float, first);
    case IntrinsicOp::DoubleToString: return numberToString(Type::Double, first);
    case IntrinsicOp::ParseFloat: return parseNumber(Type::Float, first);
    case IntrinsicOp::ParseDouble: return parseNumber(Type::Double, first);
    case IntrinsicOp::ClassOf: return heap_.classOf(first);
    case IntrinsicOp::ClassName: return heap_.newString(toUtf16(program_.classes.at(first).name));
    case IntrinsicOp::CanStore:
        return second == 0 || instanceOf(second, program_.classes[heap_.classOf(first)].elementClass, false) != 0;
    case IntrinsicOp::Print:
        if (options_.observer != nullptr) options_.observer->printed(static_cast<int>(first), heap_.text(second));
        return 0;
    case IntrinsicOp::ClientStep:
        if (transcript_ != nullptr) transcript_->noted(intrinsic);
        return 0;
    default: return numeric(intrinsic.op, first, second);
    }
}

Bits Interpreter::numeric(IntrinsicOp op, Bits first, Bits second) {
    const NumericResult result = evaluateNumeric(op, first, second);
    if (!result.exact) {
        usage_.inexact = true;
        meter_.spend(stepsOfMathFunction);
    }
    return result.value;
}

Bits Interpreter::compareTexts(const Intrinsic& intrinsic, const Bits* arguments) {
    const bool equality = intrinsic.op == IntrinsicOp::StringEquals;
    const Bits from = equality ? 0 : arguments[2];
    const std::u16string_view left = heap_.text(arguments[0]).substr(from);
    const std::u16string_view right = heap_.text(arguments[1]);
    if (options_.observer != nullptr)
        options_.observer->comparedTexts(siteOf(intrinsic.result), intrinsic.op, left, right);
    if (equality) {
        meter_.touch(std::min(left.size(), right.size()) * sizeof(char16_t));
        return left == right;
    }
    const std::size_t found = left.find(right);
    meter_.touch(std::min(found, left.size()) * sizeof(char16_t));
    return found == std::u16string_view::npos ? -1 : from + static_cast<Bits>(found);
}

Bits Interpreter::numberToString(Type type, Bits value) {
    meter_.spend(stepsOfConversion);
    return heap_.newString(toUtf16(printValue(type, value)));
}

Bits Interpreter::parseNumber(Type type, Bits string) {
    meter_.spend(stepsOfConversion + heap_.length(string));
    const std::optional<double> value = parseFloating(type, toUtf8(heap_.text(string)));
    if (!value) throw InternalError("the form of " + quote(heap_.text(string)) + " was not checked before parsing it");
    return fromDouble(*value);
}

} // namespace jhorn::ir
