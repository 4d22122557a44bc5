#pragma once

// Constant expressions (JLS 15.29), folded with the arithmetic that the interpreter uses.

#include "frontend/semantics/symbols.hpp"
#include "frontend/syntax/ast.hpp"
#include "ir/statements.hpp"

#include <optional>
#include <string>

namespace jhorn::frontend::semantics {

/// Of any type but void.
ir::Type irType(const Type* type);
/// `>` and `>=` become `<` and `<=`, so their operands must be swapped.
ir::Operator irOperator(ast::BinaryOperator op);
/// Of a constant that is no string. A byte, short or char gives an Int.
ir::Operand toOperand(const Constant& value);
Constant fromBits(ir::Type type, ir::Bits bits);

/// Between numeric types.
Constant foldConversion(const Constant& value, const Type* to);
/// Whether an int constant survives narrowing.
bool fitsIn(const Constant& value, const Type* type);
Constant foldUnary(ast::UnaryOperator op, const Constant& operand);
/// On promoted operands. Empty for an integer division by zero.
std::optional<Constant> foldBinary(ast::BinaryOperator op, const Constant& left, const Constant& right);
/// Whether the exact result of `+`, `-`, `*` or `/` on two ints or two longs does not fit their type.
bool overflows(ast::BinaryOperator op, const Constant& left, const Constant& right);
/// String conversion of a constant whose type is of this kind.
std::u16string foldToString(const Constant& value, TypeKind kind);

/// Whether it is built only from the forms that a constant expression may use.
bool mayBeConstant(const ast::Expression& expression);

} // namespace jhorn::frontend::semantics
