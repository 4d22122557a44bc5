#include "horn/output/smtlib.hpp"

#include "ir/source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace jhorn::horn {
namespace {

/// A longer formula gets a name, which keeps lines short and writing linear.
constexpr std::size_t longestUnnamedFormula = 400;
constexpr std::size_t longestComment = 160;

/// Only ASCII letters, digits, `_` and `.` get into a symbol, so that no name in the source can become syntax.
std::string symbolFrom(std::string_view name) {
    std::string symbol;
    for (const char c : name) {
        const bool isLetter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
        if (isLetter || (!symbol.empty() && ((c >= '0' && c <= '9') || c == '.'))) {
            symbol += c;
        } else if (!symbol.empty() && symbol.back() != '_') {
            symbol += '_';
        }
    }
    return symbol.empty() ? "v" : symbol;
}

std::string commentFrom(std::string text) {
    text.resize(std::min(text.size(), longestComment));
    std::ranges::replace_if(text, [](char c) { return c == '\t'; }, ' ');
    std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~'; }, '?');
    return fmt::format("; {}\n", text);
}

std::string numeral(Integer value) {
    return value < 0 ? fmt::format("(- {})", -value) : fmt::format("{}", value);
}

std::string applied(std::string_view function, const std::vector<std::string>& arguments) {
    return arguments.empty() ? std::string(function) : fmt::format("({} {})", function, fmt::join(arguments, " "));
}

class Writer {
public:
    Writer(const System& system, const ir::Program& program)
        : system_(system), terms_(system.terms), program_(program) {
        std::unordered_map<std::string, int> uses;
        for (const Predicate& predicate : system.predicates) {
            const std::string name = nameOf(predicate);
            const int count = ++uses[name];
            names_.push_back(count == 1 ? name : fmt::format("{}~{}", name, count));
        }
    }

    std::string clauses() {
        std::string text = "; Horn clauses by jhorn. If they are satisfiable, no run of the program fails.\n"
                           "(set-logic HORN)\n\n";
        for (PredicateId id = 0; id < names_.size(); ++id) {
            std::vector<std::string_view> sorts;
            for (const Term parameter : system_.predicates[id].parameters) sorts.push_back(sortOf(parameter));
            text += fmt::format("{}(declare-fun {} ({}) Bool)\n", describe(id), names_[id], fmt::join(sorts, " "));
        }
        for (const Clause& clause : system_.clauses) {
            const Body body = system_.bodyOf(clause);
            const std::vector<Term> variables = variablesOf(terms_, body, clause.head);
            text += fmt::format("\n{}(assert (forall ({})\n  (=> {}\n      {})))\n", describe(clause.position),
                                variables.empty() ? "(unused Bool)" : declarations(variables), conjunction(body),
                                atom(clause.head));
        }
        return text + fmt::format("\n(assert (forall ((unused Bool)) (=> (and {} true) false)))\n(check-sat)\n(exit)\n",
                                  names_[failure]);
    }

    std::string certificate(const Model& model) {
        std::string text = "; A proof by jhorn. The last assertion says that the predicates defined here allow a\n"
                           "; failure or violate a clause, so `unsat` confirms the proof.\n(set-logic ALL)\n\n";
        for (PredicateId id = 0; id < names_.size(); ++id)
            text += fmt::format("{}(define-fun {} ({}) Bool\n  {})\n", describe(id), names_[id],
                                declarations(system_.predicates[id].parameters), formula(model[id]));
        std::vector<Term> variables;
        std::string violations;
        for (const Clause& clause : system_.clauses) {
            const Body body = system_.bodyOf(clause);
            std::ranges::copy(variablesOf(terms_, body, clause.head), std::back_inserter(variables));
            violations += fmt::format("{}  (and {}\n       (not {}))\n", describe(clause.position), conjunction(body),
                                      atom(clause.head));
        }
        text += '\n';
        for (const Term variable : terms_.variablesOf(std::move(variables)))
            text += fmt::format("(declare-const {} {})\n", symbol(variable), sortOf(variable));
        return text + fmt::format("\n(assert (or {} false\n{}))\n(check-sat)\n", names_[failure], violations);
    }

private:
    static std::string nameOf(const Predicate& predicate) {
        const std::string owner = symbolFrom(predicate.owner);
        switch (predicate.role) {
        case Role::Failure: return "failure";
        case Role::Loop: return fmt::format("loop.{}.{}", owner, predicate.position.line);
        case Role::Join: return fmt::format("at.{}.{}", owner, predicate.position.line);
        case Role::Entry: return "call." + owner;
        case Role::Exit: return "return." + owner;
        case Role::Relation: return "heap." + owner;
        }
        return {};
    }

    [[nodiscard]] std::string describe(ir::Position position) const {
        if (position.line == 0) return {};
        std::vector<std::string_view>& lines = lines_[position.file];
        if (lines.empty()) lines = ir::sourceLines(program_.files[position.file]);
        std::string_view line = position.line <= lines.size() ? lines[position.line - 1] : "";
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        return commentFrom(fmt::format("{}: {}", program_.describe(position), line.substr(0, longestComment)));
    }

    [[nodiscard]] std::string describe(PredicateId id) const {
        const Predicate& predicate = system_.predicates[id];
        std::vector<std::string_view> columns;
        columns.reserve(predicate.columns.size());
        for (const ir::Variable& column : predicate.columns)
            columns.push_back(column.name.empty() ? "_" : std::string_view(column.name));
        if (columns.empty()) return describe(predicate.position);
        return describe(predicate.position) + commentFrom(fmt::format("over {}", fmt::join(columns, ", ")));
    }

    [[nodiscard]] std::string symbol(Term variable) const {
        return fmt::format("{}!{}", symbolFrom(terms_[variable].name), variable);
    }

    [[nodiscard]] std::string_view sortOf(Term variable) const {
        return terms_[variable].kind == Kind::BoolVariable ? "Bool" : "Int";
    }

    [[nodiscard]] std::string declarations(const std::vector<Term>& variables) const {
        std::vector<std::string> pairs;
        pairs.reserve(variables.size());
        for (const Term variable : variables)
            pairs.push_back(fmt::format("({} {})", symbol(variable), sortOf(variable)));
        return fmt::format("{}", fmt::join(pairs, " "));
    }

    [[nodiscard]] std::string atom(const Atom& atom) const {
        std::vector<std::string> arguments;
        arguments.reserve(atom.arguments.size());
        for (const Term argument : atom.arguments) arguments.push_back(symbol(argument));
        return applied(names_[atom.predicate], arguments);
    }

    std::string conjunction(const Body& body) {
        std::string text = body.atoms.empty() ? "(and true" : "(and";
        for (const Atom& each : body.atoms) text += " " + atom(each);
        return fmt::format("{}\n           {})", text, formula(body.constraint));
    }

    /// Shared and long parts are bound by `let`.
    std::string formula(Term root) {
        const std::vector<Term> parts = terms_.partsOf({root});
        std::unordered_map<Term, int> uses;
        for (const Term part : parts)
            for (const Term child : terms_[part].children) ++uses[child];
        std::string bindings;
        std::size_t depth = 0;
        texts_.clear();
        for (const Term part : parts) {
            std::string text = spell(part);
            if (part != root &&
                (text.size() > longestUnnamedFormula || (uses[part] > 1 && terms_.treeSize(part) > 2))) {
                bindings += fmt::format("(let ((?{} {}))\n           ", part, text);
                text = fmt::format("?{}", part);
                ++depth;
            }
            texts_[part] = std::move(text);
        }
        return bindings + texts_.at(root) + std::string(depth, ')');
    }

    /// The summands of one sign, without it.
    [[nodiscard]] std::vector<std::string> side(const Linear& linear, int sign) const {
        std::vector<std::string> items;
        for (const auto& [variable, coefficient] : linear.summands) {
            const std::string& text = texts_.at(variable);
            if (coefficient * sign > 0)
                items.push_back(coefficient == sign ? text : fmt::format("(* {} {})", coefficient * sign, text));
        }
        return items;
    }

    /// The linear expression as a difference of two sums.
    [[nodiscard]] std::string sides(const Linear& linear) const {
        std::vector<std::string> left = side(linear, 1);
        std::vector<std::string> right = side(linear, -1);
        const bool constantGoesLeft = left.empty() || (!right.empty() && linear.constant > 0);
        std::vector<std::string>& target = constantGoesLeft ? left : right;
        if (linear.constant != 0 || target.empty())
            target.push_back(numeral(constantGoesLeft ? linear.constant : -linear.constant));
        const auto sum = [](const auto& items) { return items.size() == 1 ? items[0] : applied("+", items); };
        return sum(left) + " " + sum(right);
    }

    [[nodiscard]] std::string spell(Term term) const {
        const Node& node = terms_[term];
        std::vector<std::string> children;
        children.reserve(node.children.size());
        for (const Term child : node.children) children.push_back(texts_.at(child));
        switch (node.kind) {
        case Kind::False: return "false";
        case Kind::True: return "true";
        case Kind::BoolVariable:
        case Kind::IntVariable: return symbol(term);
        case Kind::Quotient: return fmt::format("(div (- {}) {})", sides(node.linear), node.divisor);
        case Kind::AtMostZero: return fmt::format("(<= {})", sides(node.linear));
        case Kind::Zero: return fmt::format("(= {})", sides(node.linear));
        case Kind::Not: return applied("not", children);
        case Kind::And: return applied("and", children);
        case Kind::Or: return applied("or", children);
        }
        return {};
    }

    const System& system_;
    const Terms& terms_;
    const ir::Program& program_;
    mutable std::unordered_map<std::uint32_t, std::vector<std::string_view>> lines_; ///< By file, once needed.
    std::vector<std::string> names_;                                                 ///< By predicate.
    /// Of the parts of the formula being written.
    std::unordered_map<Term, std::string> texts_;
};

} // namespace

std::string printClauses(const System& system, const ir::Program& program) {
    return Writer(system, program).clauses();
}

std::string printCertificate(const System& system, const Model& model, const ir::Program& program) {
    return Writer(system, program).certificate(model);
}

} // namespace jhorn::horn
