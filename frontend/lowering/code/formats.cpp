// Takes a literal format apart now, so that `printf` and `String.format` become one call of the model's `Layout` for
// each value. The provers cannot follow the model as it reads a format, and so could not show that it does not throw.
// Only formats that are plainly legal are taken apart; any other is left to the model.

#include "frontend/lowering/code/method_lowering.hpp"
#include "frontend/lowering/context.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jhorn::frontend::lowering {
namespace {

using ir::Operand;
using semantics::TypeKind;

/// Literal text, then a specifier unless the format ends.
struct Piece {
    std::u16string text;
    std::u16string flags;
    int width = -1;
    int precision = -1;
    char16_t conversion = 0;
};

bool skip(std::u16string_view& rest, char16_t expected) {
    if (!rest.starts_with(expected)) return false;
    rest.remove_prefix(1);
    return true;
}

/// At most three digits; -1 if there is none.
int readNumber(std::u16string_view& rest) {
    int number = -1;
    for (int digits = 0; digits < 3 && !rest.empty() && rest[0] >= u'0' && rest[0] <= u'9'; ++digits) {
        number = (digits == 0 ? 0 : 10 * number) + (rest[0] - u'0');
        rest.remove_prefix(1);
    }
    return number;
}

/// Reads what follows a `%`, and says whether it is a plain, legal specifier.
bool readSpecifier(std::u16string_view& rest, Piece& piece) {
    for (const char16_t flag : {u'-', u'+', u',', u'0'}) {
        if (skip(rest, flag)) piece.flags += flag;
    }
    if (rest.starts_with(u'0')) return false;
    piece.width = readNumber(rest);
    if (skip(rest, u'.')) {
        piece.precision = readNumber(rest);
        if (piece.precision < 0) return false;
    }
    const bool left = piece.flags.starts_with(u'-');
    const bool zeros = piece.flags.ends_with(u'0');
    if (rest.empty() || (left && zeros) || ((left || zeros) && piece.width < 0)) return false;
    piece.conversion = rest[0];
    rest.remove_prefix(1);
    if (piece.precision >= 0 && piece.conversion != u's' && piece.conversion != u'f') return false;
    if (piece.conversion == u'd' || piece.conversion == u'f') return true;
    return std::u16string_view(u"scb").find(piece.conversion) != std::u16string_view::npos &&
           piece.flags.size() == (left ? 1 : 0);
}

std::optional<std::vector<Piece>> takeApart(std::u16string_view rest) {
    std::vector<Piece> pieces(1);
    while (!rest.empty()) {
        if (!skip(rest, u'%') || rest.starts_with(u'%')) {
            pieces.back().text += rest[0];
            rest.remove_prefix(1);
        } else if (skip(rest, u'n')) {
            pieces.back().text += u'\n';
        } else if (readSpecifier(rest, pieces.back())) {
            pieces.emplace_back();
        } else {
            return std::nullopt;
        }
    }
    return pieces;
}

/// The method of `Layout` that takes a value of this type; empty if there is none.
std::string_view layoutFor(const Piece& piece, const Type* type) {
    const char16_t conversion = piece.conversion;
    if (type->isReference()) {
        if (conversion == u'd') return "boxedInteger";
        if (conversion == u'f') return "boxedDecimal";
        if (conversion != u's') return {};
        return type->symbol != nullptr && type->symbol->binaryName == "java.lang.String" ? "string" : "object";
    }
    if (type->kind == TypeKind::Boolean) return conversion == u'b' || conversion == u's' ? "truth" : "";
    if (type->kind == TypeKind::Char) return conversion == u'c' || conversion == u's' ? "character" : "";
    if (!type->isIntegral()) return conversion == u'f' ? "decimal" : "";
    return conversion == u'd' || (conversion == u's' && piece.precision < 0) ? "integer" : "";
}

/// The text of the call's format, if it is a literal and the values are written out after it.
const std::u16string* literalFormat(const typed::Call& call) {
    const Method& method = *call.method;
    if (method.name != "printf" && method.name != "format" && method.name != "formatted") return nullptr;
    const std::string& owner = method.owner->binaryName;
    if (owner != "java.lang.String" && owner != "java.io.PrintStream") return nullptr;
    if (call.arguments.size() > 2 || !std::holds_alternative<typed::ArrayLiteral>(call.arguments.back()->node))
        return nullptr;
    const typed::Expression* format = method.name == "formatted" ? call.receiver : call.arguments.front();
    const auto* literal = std::get_if<typed::Literal>(&format->node);
    return literal == nullptr ? nullptr : std::get_if<std::u16string>(&literal->value);
}

} // namespace

std::optional<Operand> MethodLowering::expandFormat(const typed::Call& node) {
    const std::u16string* format = literalFormat(node);
    const std::optional<std::vector<Piece>> pieces = format == nullptr ? std::nullopt : takeApart(*format);
    if (!pieces) return std::nullopt;
    typed::Expressions elements = std::get<typed::ArrayLiteral>(node.arguments.back()->node).elements;
    if (elements.size() + 1 != pieces->size()) return std::nullopt;
    for (std::size_t i = 0; i < elements.size(); ++i) {
        if (!layoutFor((*pieces)[i], unboxed(elements[i])->type).empty()) elements[i] = unboxed(elements[i]);
        if (layoutFor((*pieces)[i], elements[i]->type).empty()) return std::nullopt;
    }

    Tables& tables = context_.tables;
    const bool prints = node.method->owner->binaryName == "java.io.PrintStream";
    Operand result = prints ? evaluate(node.receiver) : tables.string(u"");
    const std::vector<Operand> values = evaluate(elements);
    code_.checkNotNull(result);
    const auto write = [&](Operand text) {
        if (prints)
            code_.invoke(tables.model("java.io.PrintStream", "emit"), {result, text});
        else
            result = code_.intrinsic(ir::IntrinsicOp::Concat, ir::Type::Ref, {result, text});
    };
    // A closed stream formats nothing, which shows where that would throw or call the user's code.
    const bool mayShow = prints && std::ranges::any_of(elements, [](auto* one) { return one->type->isReference(); });
    const Operand isOpen =
        mayShow ? code_.invoke(tables.model("java.io.PrintStream", "isOpen"), {result}) : ir::boolean(true);
    code_.onlyIf(isOpen, true, [&] {
        for (std::size_t i = 0; i < values.size(); ++i) {
            const Piece& piece = (*pieces)[i];
            if (!piece.text.empty()) write(tables.string(piece.text));
            const Method& layout = tables.model("jhorn.internal.format.Layout", layoutFor(piece, elements[i]->type));
            const Type* wanted = layout.parameters.front();
            const Operand value = wanted->isNumeric() ? code_.convert(values[i], irType(wanted)) : values[i];
            const Operand flags = tables.string(piece.flags);
            write(code_.invoke(layout, {value, flags, integer(piece.width), integer(piece.precision)}));
        }
        write(tables.string(pieces->back().text));
    });
    return result;
}

} // namespace jhorn::frontend::lowering
