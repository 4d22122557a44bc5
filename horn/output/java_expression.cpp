#include "horn/output/java_expression.hpp"

#include "ir/ghost_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jhorn::horn {
namespace {

std::string literal(Integer value) {
    return fmt::format("{}{}", value, value < INT32_MIN || value > INT32_MAX ? "L" : "");
}

class JavaPrinter {
public:
    explicit JavaPrinter(const Terms& terms) : terms_(terms) {}

    std::string print(Term formula, bool holds, Kind around) {
        const Node& node = terms_[formula];
        switch (node.kind) {
        case Kind::Not: return print(node.children[0], !holds, around);
        case Kind::BoolVariable: return holds ? node.name : "!" + node.name;
        case Kind::Zero: return equation(node.linear, holds ? "==" : "!=");
        case Kind::AtMostZero: return inequality(holds ? node.linear : 1 - node.linear);
        case Kind::And:
        case Kind::Or: return junction(node, holds, around);
        default: return (formula == truth) == holds ? "true" : "false";
        }
    }

    bool printable = true;

private:
    std::string junction(const Node& node, bool holds, Kind around) {
        const Kind kind = (node.kind == Kind::And) == holds ? Kind::And : Kind::Or;
        std::vector<std::string> parts;
        parts.reserve(node.children.size());
        for (const Term child : node.children) parts.push_back(print(child, holds, kind));
        const std::string text = fmt::format("{}", fmt::join(parts, kind == Kind::And ? " && " : " || "));
        return around == kind || around == Kind::True ? text : "(" + text + ")";
    }

    static std::size_t countPositive(const Linear& linear) {
        return std::ranges::count_if(linear.summands, [](const Summand& each) { return each.coefficient > 0; });
    }

    std::string equation(Linear linear, std::string_view op) {
        if (const auto variable = linear.asVariable(); variable && terms_[*variable].name.ends_with(ir::tagSuffix)) {
            const std::string& name = terms_[*variable].name;
            return fmt::format("{} {} null", name.substr(0, name.size() - ir::tagSuffix.size()), op);
        }
        // The shorter side goes left.
        const std::size_t positive = countPositive(linear);
        const std::size_t negative = linear.summands.size() - positive;
        if (positive == 0 || (negative > 0 && negative < positive)) linear = -linear;
        return compare(linear, op);
    }

    std::string inequality(const Linear& linear) {
        const bool isStrict = linear.constant == 1;
        const Linear rest = isStrict ? linear - 1 : linear;
        if (countPositive(rest) == 0) return compare(-rest, isStrict ? ">" : ">=");
        return compare(rest, isStrict ? "<" : "<=");
    }

    /// Compares the positive summands with the others.
    std::string compare(const Linear& linear, std::string_view op) {
        std::string right = sum(-linear);
        if (right.empty()) {
            right = literal(-linear.constant);
        } else if (linear.constant != 0) {
            right += fmt::format(" {} {}", linear.constant < 0 ? '+' : '-', literal(magnitude(linear.constant)));
        }
        return fmt::format("{} {} {}", sum(linear), op, right);
    }

    /// Of the positive summands.
    std::string sum(const Linear& linear) {
        std::vector<std::string> parts;
        for (const auto& [variable, coefficient] : linear.summands) {
            const Node& node = terms_[variable];
            printable &= node.isVariable() && !node.name.ends_with(ir::tagSuffix);
            if (coefficient > 0)
                parts.push_back(coefficient == 1 ? node.name : fmt::format("{} * {}", literal(coefficient), node.name));
        }
        return fmt::format("{}", fmt::join(parts, " + "));
    }

    const Terms& terms_;
};

} // namespace

std::optional<std::string> printAsJava(const Terms& terms, Term formula) {
    JavaPrinter printer(terms);
    std::string text = printer.print(formula, true, Kind::True);
    return printer.printable ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace jhorn::horn
