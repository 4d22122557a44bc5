// No test here wraps where it is evaluated, but for the product of longs, so that proofs stay in plain arithmetic.
#include "frontend/lowering/code/overflow.hpp"

#include "ir/arithmetic.hpp"

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;
using ir::Operator;

class OverflowTest {
public:
    OverflowTest(FoldingBuilder& code, ir::Type type, Label& overflows)
        : code_(code), type_(type), range_(ir::rangeOf(type)), overflows_(overflows) {}

    void widened(Operator op, Operand left, Operand right) {
        const Operand wideLeft = code_.convert(left, ir::Type::Long);
        const Operand exact = code_.binary(op, wideLeft, code_.convert(right, ir::Type::Long));
        overflowsIf(less(exact, ir::constant(ir::Type::Long, range_.min)));
        overflowsIf(less(ir::constant(ir::Type::Long, range_.max), exact));
    }

    void sumOrDifference(Operator op, Operand left, Operand right) {
        const bool adds = op == Operator::Add;
        const auto limit = [&](ir::Bits bound) {
            return code_.binary(adds ? Operator::Subtract : Operator::Add, number(bound), right);
        };
        const Operand isNegative = less(right, number(0));
        code_.onlyIf(isNegative, adds, [&] { overflowsIf(less(left, limit(range_.min))); });
        code_.onlyIf(isNegative, !adds, [&] { overflowsIf(less(limit(range_.max), left)); });
    }

    void product(Operand left, Operand right) {
        quotient(left, right);
        code_.onlyIf(equals(right, 0), false, [&] {
            const Operand undone = code_.binary(Operator::Divide, code_.binary(Operator::Multiply, left, right), right);
            overflowsIf(code_.binary(Operator::NotEqual, undone, left));
        });
    }

    void quotient(Operand left, Operand right) {
        code_.onlyIf(equals(right, -1), true, [&] { overflowsIf(equals(left, range_.min)); });
    }

private:
    [[nodiscard]] Operand number(ir::Bits value) const { return ir::constant(type_, value); }
    Operand less(Operand left, Operand right) { return code_.binary(Operator::Less, left, right); }
    Operand equals(Operand left, ir::Bits right) { return code_.binary(Operator::Equal, left, number(right)); }

    void overflowsIf(Operand condition) {
        Label next;
        code_.branch(condition, overflows_, next);
        code_.bind(next);
    }

    FoldingBuilder& code_;
    ir::Type type_;
    ir::Range range_;
    Label& overflows_;
};

} // namespace

bool mayOverflow(Operator op) {
    return op == Operator::Add || op == Operator::Subtract || op == Operator::Multiply || op == Operator::Divide;
}

void testOverflow(FoldingBuilder& code, Operator op, Operand left, Operand right, Label& overflows, Label& fits) {
    const ir::Type type = ir::promoted(left.type);
    OverflowTest test(code, type, overflows);
    if (op == Operator::Divide)
        test.quotient(left, right);
    else if (type == ir::Type::Int)
        test.widened(op, left, right);
    else if (op == Operator::Multiply)
        test.product(left, right);
    else
        test.sumOrDifference(op, left, right);
    code.jump(fits);
}

} // namespace jhorn::frontend::lowering
