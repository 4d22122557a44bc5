#include "solver/symbolic/terms/literals.hpp"

#include "ir/interpreter/java_text.hpp"
#include "ir/interpreter/numeric_intrinsics.hpp"

#include <cmath>

namespace jhorn::solver::symbolic {
namespace {

Bits applyIntrinsic(const Term& term, const std::array<Bits, 3>& arguments, Literals& literals) {
    const auto [a, b, c] = arguments;
    switch (term.intrinsic) {
    case IntrinsicOp::Concat: return literals.of(std::u16string(literals[a]).append(literals[b])).bits;
    case IntrinsicOp::Substring:
        return literals.of(0 <= b && b <= c && b <= std::ssize(literals[a]) ? literals[a].substr(b, c - b) : u"").bits;
    case IntrinsicOp::StringEquals: return a == b ? 1 : 0;
    case IntrinsicOp::IndexOf: return static_cast<Bits>(literals[a].find(literals[b], std::max<Bits>(c, 0)));
    case IntrinsicOp::CharToString: return literals.of(std::u16string(1, static_cast<char16_t>(a))).bits;
    case IntrinsicOp::LongToString:
    case IntrinsicOp::FloatToString:
    case IntrinsicOp::DoubleToString: return literals.of(ir::toUtf16(ir::printValue(term.arguments[0].type, a))).bits;
    case IntrinsicOp::ParseFloat:
    case IntrinsicOp::ParseDouble:
        return ir::fromDouble(std::abs(ir::parseFloating(term.type, ir::toUtf8(literals[a])).value_or(0)));
    default: return ir::evaluateNumeric(term.intrinsic, a, b).value;
    }
}

} // namespace

Literals::Literals(std::span<const std::u16string> strings) {
    for (const std::u16string& text : strings) of(text);
}

Value Literals::of(std::u16string_view text) {
    auto found = numbers_.find(text);
    if (found == numbers_.end()) {
        const std::u16string_view kept = texts_.emplace_back(text);
        found = numbers_.emplace(kept, std::ssize(texts_)).first;
    }
    return constantOf(Type::Ref, found->second);
}

Bits apply(const Term& term, const std::array<Bits, 3>& arguments, Literals& literals) {
    const auto [a, b, c] = arguments;
    switch (term.kind) {
    case Kind::Binary: {
        const bool divides = term.op == Operator::Divide || term.op == Operator::Remainder;
        if (divides && b == 0 && ir::isIntegral(term.type)) return 0;
        return ir::evaluate(term.op, term.arguments[0].type, a, b);
    }
    case Kind::Convert: return ir::convert(term.arguments[0].type, term.type, a);
    case Kind::And: return a & b;
    case Kind::Select: return a != 0 ? b : c;
    case Kind::Intrinsic: return applyIntrinsic(term, arguments, literals);
    case Kind::Length: return std::ssize(literals[a]);
    case Kind::Read: return 0 <= b && b < std::ssize(literals[a]) ? literals[a][b] : 0;
    case Kind::Mismatch: return std::ranges::mismatch(literals[a], literals[b]).in1 - literals[a].begin();
    default: throw ir::InternalError("a term without a value of its own was evaluated");
    }
}

} // namespace jhorn::solver::symbolic
