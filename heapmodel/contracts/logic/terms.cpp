#include "heapmodel/contracts/logic/terms.hpp"

#include "ir/arithmetic.hpp"

#include <algorithm>
#include <utility>

namespace jhorn::heapmodel::contracts {

using ir::Operator;
using Kind = Term::Kind;

TermId& Terms::bucketOf(const Term& term) {
    std::uint64_t hash = static_cast<unsigned>(term.kind) << 8U | static_cast<unsigned>(term.op);
    for (const std::uint64_t part :
         {std::uint64_t{term.label} << 32U | term.slot.id, std::uint64_t{term.left} << 32U | term.right,
          static_cast<std::uint64_t>(term.bits) + term.serial, std::uint64_t{0}})
        hash = std::rotl((hash ^ part) * 0x9e3779b97f4a7c15U, 29);
    for (;; ++hash) {
        TermId& bucket = table_[hash & (table_.size() - 1)];
        if (bucket == ir::none || (*this)[bucket] == term) return bucket;
    }
}

Terms::Entry Terms::measure(const Term& term) const {
    unsigned mentions = 0;
    unsigned total = 1;
    const auto include = [&](TermId part) {
        if (part == ir::none) return;
        mentions |= entries_[part].mentions;
        total += entries_[part].size;
    };
    switch (term.kind) {
    case Kind::Box:
    case Kind::Fresh:
    case Kind::Returned: mentions = outside; break;
    case Kind::AnyFresh:
    case Kind::Blurred: mentions = blur | (term.serial == 0 ? anonymity : 0); break;
    case Kind::Node:
        mentions = choice | (term.serial == 0 ? anonymity : 0);
        include(term.left);
        break;
    case Kind::Load:
        include(term.left);
        if (term.slot.isIndexed() && term.right == ir::none)
            mentions |= choice | anonymity;
        else if (term.slot.kind == Slot::Kind::Element && !isExact(term.right))
            mentions |= choice;
        else
            include(term.right);
        break;
    default: include(term.left); include(term.right);
    }
    return {term, static_cast<std::uint16_t>(mentions), static_cast<std::uint16_t>(std::min(total, 1000U))};
}

TermId Terms::add(const Term& term, const Trace& origin) {
    if (table_.size() <= 2 * count()) {
        table_.assign(std::bit_ceil(4 * count() + 32), ir::none);
        for (TermId id = 0; id < count(); ++id) bucketOf((*this)[id]) = id;
    }
    TermId& bucket = bucketOf(term);
    if (bucket == ir::none) {
        bucket = count();
        entries_.emplace_back(measure(term)).origin = origin;
    }
    return bucket;
}

TermId Terms::isNull(TermId reference) {
    TermId& test = entries_[reference].nullTest;
    if (test == ir::none) test = equal(reference, constant(ir::Type::Ref, 0));
    return test;
}

TermId Terms::rebuild(const Term& term, TermId left, TermId right, const Trace& origin) {
    switch (term.kind) {
    case Kind::Length: return length(left, term.bits != 0);
    case Kind::SameText: return sameText(left, right);
    case Kind::Least:
    case Kind::Greatest: return extreme(term.kind, left, right);
    case Kind::InstanceOf: return instanceOf(left, term.label, term.bits != 0);
    case Kind::Convert: return convert(term.type, left);
    case Kind::Binary: return binary(term.op, left, right);
    default:
        Term changed = term;
        changed.left = left;
        changed.right = right;
        return add(changed, origin);
    }
}

TermId Terms::comparedWithNull(TermId atom) const {
    const Term& term = (*this)[atom];
    return term.kind == Kind::Binary && term.op == Operator::Equal && is(term.right, Kind::Null) ? term.left : ir::none;
}

TermId Terms::constant(ir::Type type, ir::Bits bits) {
    if (type == ir::Type::Ref && bits == 0) return add({.kind = Kind::Null});
    return add({.type = ir::promoted(type), .nonNull = type == ir::Type::Ref, .bits = bits});
}

TermId Terms::parameter(ir::FunctionId function, std::uint32_t index) {
    const ir::Function& code = declarations_->program.functions[function];
    const ir::Method& method = declarations_->code.methods[function];
    const bool isReceiver = index == 0 && code.hasReceiver;
    return add({.kind = Kind::Parameter,
                .type = code.variables[code.parameters()[index]].type,
                .nonNull = isReceiver,
                .label = index,
                .declaredClass = index < method.parameterClasses.size() ? method.parameterClasses[index] : ir::none,
                .bits = isReceiver && method.name == "<init>" ? 1 : 0});
}

TermId Terms::load(TermId object, Slot slot, TermId index) {
    return add({.kind = Kind::Load,
                .type = declarations_->typeOf(slot),
                .declaredClass = declarations_->declaredClass(slot),
                .slot = slot,
                .left = object,
                .right = index});
}

std::optional<ir::Bits> Terms::compute(const Term& term, ir::Bits left, ir::Bits right) const {
    const ir::Type type = (*this)[term.left].type;
    if (term.kind == Kind::Convert) return ir::convert(type, term.type, left);
    if (term.kind != Kind::Binary) return term.kind == Kind::Least ? std::min(left, right) : std::max(left, right);
    if ((term.op == Operator::Divide || term.op == Operator::Remainder) && right == 0 && ir::isIntegral(type))
        return std::nullopt;
    return ir::evaluate(term.op, type, left, right);
}

TermId Terms::sameText(TermId left, TermId right) {
    if (is(left, Kind::Null) || is(right, Kind::Null)) return boolean(false);
    if (is(left, Kind::Constant) && is(right, Kind::Constant)) return equal(left, right);
    if (left == right) return negate(isNull(left));
    if (is(left, Kind::Constant) || (!is(right, Kind::Constant) && right < left)) std::swap(left, right);
    return add({.kind = Kind::SameText, .type = ir::Type::Bool, .left = left, .right = right});
}

TermId Terms::extreme(Kind kind, TermId left, TermId right) {
    const Term term{.kind = kind, .type = ir::promoted((*this)[left].type), .left = left, .right = right};
    if (!is(left, Kind::Constant) || !is(right, Kind::Constant)) return add(term);
    return constant(term.type, *compute(term, (*this)[left].bits, (*this)[right].bits));
}

TermId Terms::length(TermId object, bool isText) {
    const Term& term = (*this)[object];
    if (term.kind == Kind::Fresh && term.right != ir::none) return term.right;
    if (term.kind == Kind::Constant)
        return constant(ir::Type::Int, std::ssize(declarations_->program.strings[term.bits - 1]));
    return add({.kind = Kind::Length, .type = ir::Type::Int, .left = object, .bits = isText ? 1 : 0});
}

ir::ClassId Terms::exactClass(TermId object) const {
    const Term& term = (*this)[object];
    if (term.kind == Kind::Fresh) return term.label;
    if (term.kind == Kind::Constant) return declarations_->program.stringClass;
    return term.kind == Kind::Global ? declarations_->finalValue(term.label).type : ir::none;
}

TermId Terms::instanceOf(TermId object, ir::ClassId type, bool exact) {
    if (is(object, Kind::Null)) return boolean(false);
    if (const ir::ClassId known = exactClass(object); known != ir::none)
        return boolean(exact ? known == type : declarations_->isSubtype(known, type));
    const ir::ClassId declared = (*this)[object].declaredClass;
    if (declarations_->areDisjoint(declared, type)) return boolean(false);
    if (!exact && declarations_->isSubtype(declared, type)) return negate(isNull(object));
    return add(
        {.kind = Kind::InstanceOf, .type = ir::Type::Bool, .label = type, .left = object, .bits = exact ? 1 : 0});
}

TermId Terms::convert(ir::Type type, TermId value) {
    const Term& term = (*this)[value];
    if (term.kind == Kind::Constant) return constant(type, ir::convert(term.type, type, term.bits));
    return term.type == type ? value : add({.kind = Kind::Convert, .type = type, .left = value});
}

TermId Terms::sum(TermId left, ir::Bits offset) {
    const Term& term = (*this)[left];
    const ir::Type type = ir::promoted(term.type);
    if (term.kind == Kind::Binary && term.op == Operator::Add && is(term.right, Kind::Constant))
        return sum(term.left, ir::evaluate(Operator::Add, type, offset, (*this)[term.right].bits));
    if (offset == 0) return left;
    return add({.kind = Kind::Binary, .type = type, .left = left, .right = constant(type, offset)});
}

TermId Terms::logic(Operator op, TermId left, TermId right) {
    if (is(left, Kind::Constant)) std::swap(left, right);
    if (!is(right, Kind::Constant))
        return add({.kind = Kind::Binary, .type = ir::Type::Bool, .op = op, .left = left, .right = right});
    const bool value = (*this)[right].bits != 0;
    if (op == Operator::Xor) return value ? negate(left) : left;
    return value == (op == Operator::And) ? left : right;
}

TermId Terms::binary(Operator op, TermId left, TermId right) {
    if (op == Operator::Equal) return equal(left, right);
    if (op == Operator::NotEqual) return negate(equal(left, right));
    const Term& first = (*this)[left];
    const Term& second = (*this)[right];
    const ir::Type type = ir::isComparison(op) ? ir::Type::Bool : ir::promoted(first.type);
    const bool dividesByZero = (op == Operator::Divide || op == Operator::Remainder) && second.bits == 0;
    if (first.kind == Kind::Constant && second.kind == Kind::Constant && !dividesByZero)
        return constant(type, ir::evaluate(op, first.type, first.bits, second.bits));
    if (first.type == ir::Type::Bool) return logic(op, left, right);
    if (ir::isIntegral(first.type)) {
        if (op == Operator::LessEqual) return negate(binary(Operator::Less, right, left));
        if (op == Operator::Less && left == right) return boolean(false);
        if (op == Operator::Add && first.kind == Kind::Constant) return sum(right, first.bits);
        if ((op == Operator::Add || op == Operator::Subtract) && second.kind == Kind::Constant)
            return sum(left, ir::evaluate(op, type, 0, second.bits));
    }
    return add({.kind = Kind::Binary, .type = type, .op = op, .left = left, .right = right});
}

std::optional<bool> Terms::compareReferences(TermId left, TermId right) const {
    if (areAlike(left, right)) return true;
    const auto isOwnObject = [&](TermId id) {
        return is(id, Kind::Constant) || (is(id, Kind::Global) && declarations_->finalValue((*this)[id].label).kind ==
                                                                      FinalValue::Kind::OwnObject);
    };
    const auto differs = [&](TermId one, TermId other) {
        if (is(one, Kind::Null)) return (*this)[other].nonNull;
        if (is(one, Kind::Fresh)) return is(other, Kind::Fresh) || isOld(other);
        return isUnderConstruction(one) && isExact(other);
    };
    if (is(left, Kind::Constant) && is(right, Kind::Constant)) return (*this)[left].bits == (*this)[right].bits;
    if (differs(left, right) || differs(right, left) || (isOwnObject(left) && isOwnObject(right))) return false;
    return std::nullopt;
}

TermId Terms::equal(TermId left, TermId right) {
    const auto rank = [&](TermId id) {
        return std::pair(is(id, Kind::Constant) || is(id, Kind::Null) ? 2 : is(id, Kind::Global) ? 1 : 0, id);
    };
    if (rank(right) < rank(left)) std::swap(left, right);
    const Term& first = (*this)[left];
    const Term& second = (*this)[right];
    if (second.kind == Kind::Null && entries_[left].nullTest != ir::none) return entries_[left].nullTest;
    if (first.type == ir::Type::Ref) {
        if (const std::optional<bool> known = compareReferences(left, right)) return boolean(*known);
        if (second.kind == Kind::Null) right = constant(ir::Type::Ref, 0);
    } else if (first.kind == Kind::Constant) {
        return constant(ir::Type::Bool, ir::evaluate(Operator::Equal, first.type, first.bits, second.bits));
    } else if (first.type == ir::Type::Bool) {
        return negate(logic(Operator::Xor, left, right));
    } else if (ir::isIntegral(first.type)) {
        if (left == right) return boolean(true);
        if (first.kind == Kind::Binary && first.op == Operator::Add && is(first.right, Kind::Constant) &&
            second.kind == Kind::Constant)
            return equal(first.left, binary(Operator::Subtract, right, first.right));
    }
    return add({.kind = Kind::Binary, .type = ir::Type::Bool, .op = Operator::Equal, .left = left, .right = right});
}

TermId Terms::negate(TermId formula) {
    if (is(formula, Kind::Constant)) return boolean((*this)[formula].bits == 0);
    if (const Literal inner = literal(formula); !inner.holds) return inner.atom;
    return add(
        {.kind = Kind::Binary, .type = ir::Type::Bool, .op = Operator::Xor, .left = formula, .right = boolean(true)});
}

Literal Terms::literal(TermId formula, bool holds) const {
    const Term& term = (*this)[formula];
    const bool isNegation = term.kind == Kind::Binary && term.type == ir::Type::Bool && term.op == Operator::Xor &&
                            is(term.right, Kind::Constant);
    return isNegation ? Literal{term.left, !holds} : Literal{formula, holds};
}

} // namespace jhorn::heapmodel::contracts
