#include "ir/printer.hpp"

#include "ir/analysis/control_flow.hpp"
#include "ir/traversal.hpp"

#include <array>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

namespace jhorn::ir {
namespace {

std::string literal(std::u16string_view text) {
    std::string result = "\"";
    for (const char16_t unit : text) {
        const bool plain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
        result += plain ? std::string(1, static_cast<char>(unit)) : fmt::format("\\u{:04x}", unsigned{unit});
    }
    return result + '"';
}

class Printer {
public:
    Printer(const Program& program, const Function& function) : program_(program), function_(function) {}

    [[nodiscard]] std::string print(const Operation& operation) const {
        const std::span<const VariableId> results = resultsOf(operation);
        const std::string text = std::visit([&](const auto& s) { return describe(s); }, operation);
        return results.empty() ? text : fmt::format("{} = {}", declare(results), text);
    }

    [[nodiscard]] std::string print() const {
        std::string text = fmt::format("function {}({})", function_.name, declare(function_.parameters()));
        for (std::size_t i = 0; i < function_.results.size(); ++i)
            text += fmt::format("{} {}", i == 0 ? " ->" : ",", nameOf(function_.results[i]));
        text += '\n';
        const ControlFlow flow(function_);
        for (const BlockId id : flow.order()) text += print(id);
        return text;
    }

private:
    [[nodiscard]] std::string print(BlockId id) const {
        const Block& block = function_.blocks[id];
        std::string text;
        if (id != 0 && block.parameters.empty()) text = fmt::format("  b{}:\n", id);
        if (id != 0 && !block.parameters.empty()) text = fmt::format("  b{}({}):\n", id, declare(block.parameters));
        std::uint32_t line = 0;
        const auto append = [&](const std::string& code, Position position) {
            const bool startsLine = position.line != 0 && position.line != std::exchange(line, position.line);
            text += startsLine ? fmt::format("    {:<59} // line {}\n", code, line) : fmt::format("    {}\n", code);
        };
        for (const Statement& statement : block.statements) append(print(statement.operation), statement.position);
        append(std::visit([&](const auto& t) { return describe(t); }, block.terminator), block.position);
        return text;
    }

    [[nodiscard]] std::string name(VariableId variable) const {
        return fmt::format("{}%{}", function_.variables.at(variable).name, variable);
    }

    [[nodiscard]] std::string declare(std::span<const VariableId> variables) const {
        std::vector<std::string> parts;
        for (const VariableId id : variables)
            parts.push_back(fmt::format("{} {}", nameOf(function_.variables.at(id).type), name(id)));
        return fmt::to_string(fmt::join(parts, ", "));
    }

    [[nodiscard]] std::string of(const Operand& operand) const {
        if (!operand.isConstant()) return name(operand.variable);
        if (operand.type == Type::Bool) return operand.bits != 0 ? "true" : "false";
        if (operand.type == Type::Ref) return operand.bits == 0 ? "null" : literal(program_.strings[operand.bits - 1]);
        return isFloating(operand.type) ? fmt::format("{:#}", toDouble(operand.bits)) : std::to_string(operand.bits);
    }

    [[nodiscard]] std::string of(const std::vector<Operand>& operands) const {
        std::vector<std::string> parts;
        parts.reserve(operands.size());
        for (const Operand& operand : operands) parts.push_back(of(operand));
        return fmt::to_string(fmt::join(parts, ", "));
    }

    [[nodiscard]] std::string of(const Edge& edge) const {
        return fmt::format("b{}", edge.target) + (edge.arguments.empty() ? "" : "(" + of(edge.arguments) + ")");
    }

    [[nodiscard]] std::string member(const Operand& object, FieldId field) const {
        return of(object) + "." + program_.fields[field].name;
    }

    [[nodiscard]] std::string describe(const auto& s) const {
        return Match{
            [&](const Binary& b) { return fmt::format("{} {} {}", of(b.left), nameOf(b.op), of(b.right)); },
            [&](const Convert& c) { return "convert " + of(c.value); },
            [&](const Select& c) { return of(c.condition) + " ? " + of(c.ifTrue) + " : " + of(c.ifFalse); },
            [&](const Input&) { return "input"; },
            [&](const Intrinsic& i) { return fmt::format("{}({})", nameOf(i.op), of(i.arguments)); },
            [&](const New& n) {
                return "new " + program_.classes[n.type].simpleName + (n.length ? " of " + of(*n.length) : "");
            },
            [&](const Length& l) { return "length " + of(l.object); },
            [&](const InstanceOf& i) {
                return of(i.object) + (i.exact ? " is exactly " : " instanceof ") + program_.classes[i.type].simpleName;
            },
            [&](const LoadField& l) { return member(l.object, l.field); },
            [&](const StoreField& w) { return member(w.object, w.field) + " = " + of(w.value); },
            [&](const LoadElement& l) { return of(l.array) + "[" + of(l.index) + "]"; },
            [&](const StoreElement& w) { return of(w.array) + "[" + of(w.index) + "] = " + of(w.value); },
            [&](const LoadStatic& l) { return program_.statics[l.variable].name; },
            [&](const StoreStatic& w) { return program_.statics[w.variable].name + " = " + of(w.value); },
            [&](const Pull& p) { return "pull " + program_.layouts[p.layout].name + "(" + of(p.keys) + ")"; },
            [&](const Push& p) {
                return "push " + program_.layouts[p.layout].name + "(" + of(p.keys) + "; " + of(p.values) + ")";
            },
            [&](const Havoc&) { return "havoc"; },
            [&](const Query& q) { return "query " + of(q.root); },
            [&](const Halt& h) { return h.assumptionFailed ? "halt, assumption failed" : "halt"; },
            [&](const Jump& j) { return "jump " + of(j.edge); },
            [&](const Branch& b) { return "if " + of(b.condition) + " " + of(b.ifTrue) + " else " + of(b.ifFalse); },
            [&](const Call& c) {
                return fmt::format("call {}({}) then b{}{}", program_.functions[c.callee].name, of(c.arguments),
                                   c.returned, c.threw == none ? "" : fmt::format(" catch b{}", c.threw));
            },
            [&](const Return& r) { return r.values.empty() ? "return" : "return " + of(r.values); },
            [&](const Throw& t) { return "throw " + of(t.values); },
            [&](const Fail& f) {
                constexpr std::array kinds{"assert", "exception", "overflow"};
                return fmt::format("fail {}", kinds.at(static_cast<std::size_t>(f.kind)));
            },
            [&](const Unsupported& u) { return "unsupported: " + u.reason; },
        }(s);
    }

    const Program& program_;
    const Function& function_;
};

} // namespace

std::string_view nameOf(Type type) {
    constexpr std::array names{"boolean", "byte", "char", "short", "int", "long", "float", "double", "ref", "count"};
    return names.at(static_cast<std::size_t>(type));
}

std::string_view nameOf(Operator op) {
    constexpr std::array names{"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>", "==", "!=", "<", "<="};
    return names.at(static_cast<std::size_t>(op));
}

std::string printOperation(const Program& program, const Function& function, const Operation& operation) {
    return Printer(program, function).print(operation);
}

std::string printFunction(const Program& program, const Function& function) {
    return Printer(program, function).print();
}

} // namespace jhorn::ir
