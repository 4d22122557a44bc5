#include "solver/symbolic/feasibility/bit_solver.hpp"

#include <utility>
#include <z3++.h>

namespace jhorn::solver::symbolic {
namespace {

constexpr Effort mostEffortOfCore = 2'000'000;

unsigned widthOf(Type type) {
    switch (type) {
    case Type::Byte: return 8;
    case Type::Char:
    case Type::Short: return 16;
    case Type::Long:
    case Type::Double: return 64;
    default: return 32;
    }
}

/// Turns terms into Z3's, each once.
class Encoder {
public:
    Encoder(z3::context& context, const Terms& terms, Detail detail)
        : context_(context), terms_(terms), detail_(detail) {}

    z3::expr encode(Value root) {
        encoded_.resize(terms_.size(), z3::expr(context_));
        const auto isMissing = [&](Value value) {
            return !value.isConstant() && static_cast<Z3_ast>(encoded_[value.term]) == nullptr;
        };
        for (std::vector<Value> pending{root}; isMissing(root);) {
            const TermId id = pending.back().term;
            const Term& term = terms_[id];
            const auto* missing = std::ranges::find_if(term.arguments, isMissing);
            if (!isOpaque(term, detail_) && missing != term.arguments.end()) {
                pending.push_back(*missing);
                continue;
            }
            const z3::expr made = isOpaque(term, detail_) ? fromBits(term.type, variableOf(id)) : operation(term);
            encoded_[id] = made;
            pending.pop_back();
        }
        return known(root);
    }

    /// A floating-point variable is a bit pattern too, so that a model gives its value exactly.
    z3::expr variableOf(TermId id) {
        const Type type = terms_[id].type;
        return context_.constant(context_.int_symbol(static_cast<int>(id)),
                                 type == Type::Bool ? context_.bool_sort() : context_.bv_sort(widthOf(type)));
    }

    z3::expr within(TermId id, const Interval& range) {
        const Type type = terms_[id].type;
        const z3::expr value = encode(terms_.valueOf(id));
        if (type == Type::Bool) return range.low == 1 ? value : !value;
        if (range.isPoint()) return variableOf(id) == patternOf(type, valueAt(type, range.low));
        const auto between = [&](const z3::expr& rank) {
            const auto end = [&](Rank bound) { return context_.bv_val(bound, rank.get_sort().bv_size()); };
            return range.hasNumbers() ? z3::sle(end(range.low), rank) && z3::sle(rank, end(range.high))
                                      : context_.bool_val(false);
        };
        if (!ir::isFloating(type))
            return range.low < 0 ? between(value) : between(value) && hasLeadingZeros(id, range.high);
        const z3::expr bits = variableOf(id);
        const z3::expr rank = bits ^ z3::lshr(z3::ashr(bits, static_cast<int>(widthOf(type)) - 1), 1);
        return range.nan ? between(rank) || value.mk_is_nan() : between(rank);
    }

private:
    /// As an equation that Z3 substitutes, which shrinks every circuit that the variable feeds.
    z3::expr hasLeadingZeros(TermId id, Rank largest) {
        const unsigned width = std::bit_width(static_cast<std::uint64_t>(largest));
        const unsigned zeros = widthOf(terms_[id].type) - width;
        if (width == 0 || zeros == 0) return context_.bool_val(true);
        return variableOf(id) ==
               z3::zext(context_.constant(context_.int_symbol(static_cast<int>(id)), context_.bv_sort(width)), zeros);
    }

    z3::expr wrap(Z3_ast ast) {
        context_.check_error();
        return {context_, ast};
    }

    z3::expr nearest() { return wrap(Z3_mk_fpa_rne(context_)); }
    z3::sort realSort(Type type) { return type == Type::Float ? context_.fpa_sort<32>() : context_.fpa_sort<64>(); }

    z3::expr fromBits(Type type, const z3::expr& bits) {
        if (ir::isFloating(type)) return bits.mk_from_ieee_bv(realSort(type));
        if (ir::promoted(type) == type) return bits;
        return type == Type::Char ? z3::zext(bits, 16) : z3::sext(bits, 32 - widthOf(type));
    }

    z3::expr known(Value value) {
        if (!value.isConstant()) return value.bits != 0 ? !encoded_[value.term] : encoded_[value.term];
        if (value.type == Type::Bool) return context_.bool_val(value.bits != 0);
        return fromBits(value.type, patternOf(value.type, value.bits));
    }

    z3::expr patternOf(Type type, Bits value) {
        if (type == Type::Float) value = std::bit_cast<std::int32_t>(static_cast<float>(ir::toDouble(value)));
        return context_.bv_val(value, widthOf(type));
    }

    z3::expr operation(const Term& term) {
        const auto [first, second, third] = term.arguments;
        const z3::expr a = known(first);
        switch (term.kind) {
        case Kind::And: return a && known(second);
        case Kind::Select: return z3::ite(a, known(second), known(third));
        case Kind::Convert: return conversion(first.type, term.type, a);
        case Kind::Intrinsic: return intrinsic(term, a);
        default:
            return ir::isFloating(first.type) ? floating(term.op, a, known(second))
                                              : integral(term.op, a, known(second));
        }
    }

    static z3::expr integral(Operator op, const z3::expr& a, const z3::expr& b) {
        const auto distance = [&] { return b & static_cast<int>(a.get_sort().bv_size() - 1); };
        switch (op) {
        case Operator::Add: return a + b;
        case Operator::Subtract: return a - b;
        case Operator::Multiply: return a * b;
        case Operator::Divide: return z3::ite(b == 0, b, a / b);
        case Operator::Remainder: return z3::ite(b == 0, b, z3::srem(a, b));
        case Operator::And: return a & b;
        case Operator::Or: return a | b;
        case Operator::Xor: return a ^ b;
        case Operator::ShiftLeft: return z3::shl(a, distance());
        case Operator::ShiftRight: return z3::ashr(a, distance());
        case Operator::ShiftRightUnsigned: return z3::lshr(a, distance());
        case Operator::Equal: return a == b;
        default: return z3::slt(a, b);
        }
    }

    z3::expr floating(Operator op, const z3::expr& a, const z3::expr& b) {
        switch (op) {
        case Operator::Add: return wrap(Z3_mk_fpa_add(context_, nearest(), a, b));
        case Operator::Subtract: return wrap(Z3_mk_fpa_sub(context_, nearest(), a, b));
        case Operator::Multiply: return wrap(Z3_mk_fpa_mul(context_, nearest(), a, b));
        case Operator::Divide: return wrap(Z3_mk_fpa_div(context_, nearest(), a, b));
        case Operator::Equal: return z3::fp_eq(a, b);
        case Operator::Less: return a < b;
        default: return a <= b;
        }
    }

    z3::expr conversion(Type from, Type to, const z3::expr& a) {
        if (ir::isFloating(to))
            return wrap(ir::isFloating(from) ? Z3_mk_fpa_to_fp_float(context_, nearest(), a, realSort(to))
                                             : Z3_mk_fpa_to_fp_signed(context_, nearest(), a, realSort(to)));
        if (!ir::isFloating(from))
            return to == Type::Long ? z3::sext(a, 32) : fromBits(to, a.extract(widthOf(to) - 1, 0));
        // SMT-LIB leaves NaN and values out of range unspecified, so those never reach its operator.
        const ir::Range range = ir::rangeOf(to);
        const auto limit = [&](double sign) {
            return known(constantOf(from, ir::fromDouble(sign * static_cast<double>(range.min))));
        };
        const z3::expr truncated = wrap(Z3_mk_fpa_to_sbv(context_, wrap(Z3_mk_fpa_rtz(context_)), a, widthOf(to)));
        const z3::expr saturated = z3::ite(a <= limit(1), known(constantOf(to, range.min)),
                                           z3::ite(a >= limit(-1), known(constantOf(to, range.max)), truncated));
        return z3::ite(a.mk_is_nan(), known(constantOf(to, 0)), saturated);
    }

    z3::expr intrinsic(const Term& term, const z3::expr& a) {
        const auto rounded = [&](Z3_ast mode) { return wrap(Z3_mk_fpa_round_to_integral(context_, wrap(mode), a)); };
        const auto bitsOr = [&](Bits ofNan) {
            return z3::ite(a.mk_is_nan(), known(constantOf(term.type, ofNan)), a.mk_to_ieee_bv());
        };
        switch (term.intrinsic) {
        case IntrinsicOp::FloatToBits: return bitsOr(0x7FC00000);
        case IntrinsicOp::DoubleToBits: return bitsOr(0x7FF8000000000000);
        case IntrinsicOp::Sqrt: return wrap(Z3_mk_fpa_sqrt(context_, nearest(), a));
        case IntrinsicOp::Floor: return rounded(Z3_mk_fpa_rtn(context_));
        case IntrinsicOp::Ceil: return rounded(Z3_mk_fpa_rtp(context_));
        case IntrinsicOp::Rint: return rounded(Z3_mk_fpa_rne(context_));
        default: return fromBits(term.type, a);
        }
    }

    z3::context& context_;
    const Terms& terms_;
    Detail detail_;
    std::vector<z3::expr> encoded_;
};

} // namespace

class BitSolver::Z3 {
public:
    explicit Z3(const Terms& terms) : coarse(context, terms, Detail::Coarse), full(context, terms, Detail::Full) {
        // What SMT-LIB leaves unspecified is never used, and would otherwise bring in functions that bits cannot say.
        z3::set_param("rewriter.hi_fp_unspecified", true);
    }

    z3::context context;
    Encoder coarse;
    Encoder full;
    Encoder* encoder = &full;
    /// Z3's core answers small questions on integers in half the time; its SAT solver is better at the rest.
    z3::tactic core = inTurn({"simplify", "solve-eqs", "smt"});
    z3::tactic blasting = inTurn({"simplify", "solve-eqs", "fpa2bv", "simplify", "bit-blast", "sat"});

    z3::expr_vector conditions{context};
    bool blasts = false;
    std::optional<z3::model> model;
    Effort left = 0;

    void chargeFor(const z3::solver& solver) {
        const z3::stats stats = solver.statistics();
        for (unsigned index = 0; index < stats.size(); ++index) {
            if (stats.key(index) != "rlimit count") continue;
            const Effort total =
                stats.is_uint(index) ? stats.uint_value(index) : static_cast<Effort>(stats.double_value(index));
            left -= std::min(left, total - std::exchange(spent_, total));
        }
    }

private:
    z3::tactic inTurn(std::initializer_list<const char*> names) {
        z3::tactic all(context, "skip");
        for (const char* name : names) all = all & z3::tactic(context, name);
        return all;
    }

    Effort spent_ = 0;
};

BitSolver::BitSolver(Terms& terms) : terms_(terms) {}
BitSolver::~BitSolver() = default;

void BitSolver::reset(Effort effort, Detail detail, bool hasFloats) {
    if (!z3_) z3_ = std::make_unique<Z3>(terms_);
    z3_->conditions.resize(0);
    z3_->encoder = detail == Detail::Coarse ? &z3_->coarse : &z3_->full;
    z3_->left = effort;
    z3_->blasts = hasFloats || effort > mostEffortOfCore;
}

void BitSolver::add(Value condition) {
    z3_->conditions.push_back(z3_->encoder->encode(condition));
}

void BitSolver::confine(TermId opaque, const Interval& range) {
    if (range != wholeOf(terms_[opaque].type)) z3_->conditions.push_back(z3_->encoder->within(opaque, range));
}

Status BitSolver::check(Value wish) {
    if (z3_->left == 0) return Status::Undecided;
    ++checks_;
    // A solver that is kept between checks was measured to be no faster.
    z3::solver solver = (z3_->blasts ? z3_->blasting : z3_->core).mk_solver();
    solver.set("rlimit", static_cast<unsigned>(std::min<Effort>(z3_->left, UINT32_MAX)));
    solver.add(z3_->conditions);
    solver.add(z3_->encoder->encode(wish));
    const z3::check_result result = solver.check();
    z3_->chargeFor(solver);
    if (result != z3::sat) return result == z3::unsat ? Status::Infeasible : Status::Undecided;
    z3_->model = solver.get_model();
    return Status::Feasible;
}

Bits BitSolver::valueOf(TermId opaque) {
    const Type type = terms_[opaque].type;
    const z3::expr value = z3_->model->eval(z3_->encoder->variableOf(opaque), true);
    if (type == Type::Bool) return value.is_true() ? 1 : 0;
    const std::uint64_t pattern = value.get_numeral_uint64();
    if (type == Type::Float) return ir::fromDouble(std::bit_cast<float>(static_cast<std::uint32_t>(pattern)));
    return ir::wrap(type, static_cast<Bits>(pattern));
}

} // namespace jhorn::solver::symbolic
