#include "solver/spacer/z3_bridge.hpp"

#include <fmt/format.h>

namespace jhorn::solver {

using horn::Integer;
using horn::Kind;
using horn::Linear;
using horn::Term;

namespace {

class Reader {
public:
    Reader(horn::Terms& terms, std::span<const Term> variables) : terms_(terms), variables_(variables) {}

    Term formula(const z3::expr& e) {
        if (e.is_var()) return variable(e);
        if (const auto known = read_.find(e.id()); known != read_.end()) return known->second;
        if (!e.is_app()) throw z3::exception("a model has a quantifier");
        const Term term = e.num_args() == 2 && e.arg(0).is_int() ? comparison(e) : connective(e);
        return read_[e.id()] = term;
    }

private:
    [[nodiscard]] Term variable(const z3::expr& e) const { return variables_[Z3_get_index_value(e.ctx(), e)]; }

    Term connective(const z3::expr& e) {
        std::vector<Term> parts;
        parts.reserve(e.num_args());
        for (unsigned i = 0; i < e.num_args(); ++i) parts.push_back(formula(e.arg(i)));
        switch (e.decl().decl_kind()) {
        case Z3_OP_TRUE: return horn::truth;
        case Z3_OP_FALSE: return horn::falsity;
        case Z3_OP_NOT: return terms_.negation(parts[0]);
        case Z3_OP_AND: return terms_.all(std::move(parts));
        case Z3_OP_OR: return terms_.any(std::move(parts));
        case Z3_OP_IMPLIES: return terms_.implies(parts[0], parts[1]);
        case Z3_OP_EQ: return terms_.equivalent(parts[0], parts[1]);
        case Z3_OP_ITE: return terms_.choice(parts[0], parts[1], parts[2]);
        default: throw z3::exception("a model has an unknown connective");
        }
    }

    Term comparison(const z3::expr& e) {
        const Linear left = number(e.arg(0));
        const Linear right = number(e.arg(1));
        switch (e.decl().decl_kind()) {
        case Z3_OP_EQ: return terms_.equal(left, right);
        case Z3_OP_LE: return terms_.atMost(left, right);
        case Z3_OP_GE: return terms_.atMost(right, left);
        case Z3_OP_LT: return terms_.less(left, right);
        case Z3_OP_GT: return terms_.less(right, left);
        default: throw z3::exception("a model has an unknown comparison");
        }
    }

    Linear number(const z3::expr& e) {
        if (e.is_var()) return Linear::of(variable(e));
        if (e.is_numeral()) return Z3Bridge::valueOf(e);
        const Z3_decl_kind kind = e.decl().decl_kind();
        if (kind == Z3_OP_ITE || e.num_args() == 0) throw z3::exception("a model has an unknown number");
        Linear result = number(e.arg(0));
        for (unsigned i = 1; i < e.num_args(); ++i) result = apply(kind, result, number(e.arg(i)));
        return kind == Z3_OP_UMINUS ? -result : result;
    }

    Linear apply(Z3_decl_kind kind, const Linear& a, const Linear& b) {
        if (kind == Z3_OP_ADD) return a + b;
        if (kind == Z3_OP_SUB) return a - b;
        if (kind == Z3_OP_MUL && a.isConstant()) return b * a.constant;
        if (kind == Z3_OP_MUL && b.isConstant()) return a * b.constant;
        if ((kind != Z3_OP_IDIV && kind != Z3_OP_MOD) || !b.isConstant() || b.constant <= 0)
            throw z3::exception("a model is not linear");
        const Linear quotient = Linear::of(terms_.quotient(a, b.constant));
        return kind == Z3_OP_IDIV ? quotient : a - quotient * b.constant;
    }

    horn::Terms& terms_;
    std::span<const Term> variables_;
    std::unordered_map<unsigned, Term> read_;
};

} // namespace

z3::expr Z3Bridge::toZ3(Term term) {
    if (!translated_.contains(term))
        for (const Term part : terms.partsOf({term}))
            if (!translated_.contains(part)) translated_.emplace(part, translate(part));
    return translated_.at(term);
}

z3::expr_vector Z3Bridge::toZ3(std::span<const Term> list) {
    z3::expr_vector exprs(context);
    for (const Term term : list) exprs.push_back(toZ3(term));
    return exprs;
}

z3::expr Z3Bridge::translate(Term term) {
    const horn::Node& node = terms[term];
    switch (node.kind) {
    case Kind::False:
    case Kind::True: return context.bool_val(node.kind == Kind::True);
    case Kind::BoolVariable: return context.bool_const(fmt::format("b{}", term).c_str());
    case Kind::IntVariable: return context.int_const(fmt::format("n{}", term).c_str());
    case Kind::Quotient: return (sumOf(node.linear) + numeral(node.linear.constant)) / numeral(node.divisor);
    case Kind::AtMostZero: return sumOf(node.linear) <= numeral(-node.linear.constant);
    case Kind::Zero: return sumOf(node.linear) == numeral(-node.linear.constant);
    case Kind::Not: return !toZ3(node.children[0]);
    case Kind::And: return z3::mk_and(toZ3(node.children));
    case Kind::Or: break;
    }
    return z3::mk_or(toZ3(node.children));
}

z3::expr Z3Bridge::numeral(Integer value) {
    return context.int_val(fmt::format("{}", value).c_str());
}

/// Without the constant.
z3::expr Z3Bridge::sumOf(const Linear& linear) {
    z3::expr_vector summands(context);
    for (const auto& [variable, coefficient] : linear.summands)
        summands.push_back(coefficient == 1 ? toZ3(variable) : numeral(coefficient) * toZ3(variable));
    if (summands.empty()) return numeral(0);
    return summands.size() == 1 ? summands[0] : z3::sum(summands);
}

Term Z3Bridge::fromZ3(const z3::expr& formula, std::span<const Term> variables) {
    return Reader(terms, variables).formula(formula);
}

Integer Z3Bridge::valueOf(const z3::expr& constant) {
    if (constant.is_bool()) return constant.is_true() ? 1 : 0;
    const std::string digits = constant.get_decimal_string(0);
    Integer value = 0;
    for (const char digit : digits) {
        if (value > horn::infinity / 32) throw z3::exception("a number is too large");
        if (digit != '-') value = value * 10 + (digit - '0');
    }
    return digits.starts_with('-') ? -value : value;
}

z3::params Z3Bridge::timeLimit() {
    z3::params params(context);
    const auto left = std::chrono::duration_cast<std::chrono::milliseconds>(deadline_ - Clock::now()).count();
    if (left < INT32_MAX) params.set("timeout", static_cast<unsigned>(std::max<std::int64_t>(left, 1)));
    return params;
}

} // namespace jhorn::solver
