#include "solver/symbolic/feasibility/lemmas.hpp"

#include "solver/symbolic/terms/ranges.hpp"

#include <numeric>
#include <utility>

namespace jhorn::solver::symbolic {
namespace {

/// For one term and one guess.
constexpr std::size_t mostInstances = 16;
constexpr std::size_t mostNames = 4;

Value between(Terms& terms, Value low, Value value, Value high) {
    const Value above = terms.lessEqual(low, value);
    return terms.both(above, terms.lessEqual(value, high));
}

Value axiomOfPrintedCharacter(Value character, const Term& read, Terms& terms) {
    const auto [text, index, length] = read.arguments;
    const Term& printed = terms[text.term];
    Value fact = between(terms, integer('-'), character, integer('y'));
    if (printed.is(IntrinsicOp::LongToString)) {
        const Value isSign =
            terms.both(terms.equal(index, integer(0)), terms.less(printed.arguments[0], constantOf(Type::Long, 0)));
        fact = terms.select(isSign, terms.equal(character, integer('-')),
                            between(terms, integer('0'), character, integer('9')));
    }
    return terms.implies(between(terms, integer(0), index, terms.subtract(length, integer(1))), fact);
}

/// Rounding is monotone, so a quotient of positive numbers lies on the side of 1 that their order says.
Value axiomOfQuotient(Value quotient, const Term& term, Terms& terms) {
    const auto [dividend, divisor, unused] = term.arguments;
    const Value zero = constantOf(term.type, 0);
    const Value one = constantOf(term.type, ir::fromDouble(1));
    const Value positive = terms.both(terms.less(zero, dividend), terms.less(zero, divisor));
    const Value below = terms.implies(terms.less(quotient, one), terms.less(dividend, divisor));
    return terms.implies(positive,
                         terms.both(below, terms.implies(terms.less(one, quotient), terms.less(divisor, dividend))));
}

/// The quotient and the remainder add up to the dividend, and have the signs and sizes that truncation gives.
Value axiomOfDivision(const Term& term, Terms& terms) {
    const auto [dividend, divisor, unused] = term.arguments;
    const auto number = [&](Bits value) { return constantOf(term.type, value); };
    const auto isNegative = [&](Value value) { return terms.less(value, number(0)); };
    const auto downward = [&](Value value) {
        return terms.select(isNegative(value), value, terms.subtract(number(0), value));
    };
    const Value quotient = terms.binary(Operator::Divide, dividend, divisor);
    const Value rest = terms.binary(Operator::Remainder, dividend, divisor);
    const auto hasSign = [&](Value value, Value negative) {
        return terms.either(terms.equal(value, number(0)), terms.equal(isNegative(value), negative));
    };
    const Value wraps =
        terms.both(terms.equal(dividend, number(ir::rangeOf(term.type).min)), terms.equal(divisor, number(-1)));
    Value all = terms.equal(terms.add(terms.binary(Operator::Multiply, quotient, divisor), rest), dividend);
    all = terms.both(all, hasSign(rest, isNegative(dividend)));
    all = terms.both(
        all, terms.either(wraps, hasSign(quotient, negated(terms.equal(isNegative(dividend), isNegative(divisor))))));
    all = terms.both(all, terms.less(downward(divisor), downward(rest)));
    all = terms.both(all, terms.lessEqual(downward(dividend), downward(quotient)));
    return terms.either(terms.equal(divisor, number(0)), all);
}

/// Moves one end of a range as near to the limit as the test allows.
void stretch(Rank& end, Rank limit, const auto& isAllowed) {
    Rank allowed = std::exchange(end, limit);
    if (isAllowed()) return;
    for (Rank refused = limit; (end = std::midpoint(allowed, refused)) != allowed;)
        (isAllowed() ? allowed : refused) = end;
}

} // namespace

Value axiomOf(TermId id, Terms& terms, Sequences& sequences) {
    const Term& term = terms[id];
    const Value value = terms.valueOf(id);
    const auto [a, b, c] = term.arguments;
    if (term.is(IntrinsicOp::StringEquals)) {
        const Value sameLength = terms.equal(sequences.length(a), sequences.length(b));
        const Value agree = sequences.agreeAt(a, b, terms.make(Kind::Mismatch, Type::Int, a, b));
        return terms.equal(value, terms.both(sameLength, agree));
    }
    if (term.is(IntrinsicOp::IndexOf))
        return terms.either(terms.equal(value, integer(-1)), sequences.occursAt(a, b, c, value));
    if (term.kind == Kind::Read && terms[a.term].kind != Kind::Input)
        return axiomOfPrintedCharacter(value, term, terms);
    if (term.kind == Kind::Binary && ir::isIntegral(term.type)) return axiomOfDivision(term, terms);
    return term.is(Operator::Divide) ? axiomOfQuotient(value, term, terms) : truth(true);
}

Corrections::Corrections(Terms& terms, Sequences& sequences, Evaluator& guess, std::span<const TermId> opaque)
    : terms_(terms), sequences_(sequences), guess_(guess) {
    for (const TermId id : opaque)
        if (const Term& term = terms[id]; term.kind == Kind::Read)
            reads_[{term.arguments[0].term, guess.valueOf(term.arguments[1])}].push_back(id);
    for (const TermId id : opaque)
        if (terms[id].kind != Kind::Input) correct(terms.valueOf(id), terms[id]);
}

void Corrections::correct(Value value, const Term& term) {
    if (term.kind == Kind::Read) return correctRead(value, term);
    const Value actual = constantOf(term.type, guess_.recomputed(term));
    if (term.kind == Kind::Mismatch || pointOf(term.type, actual.bits) == pointOf(term.type, guess_.valueOf(value)))
        return;
    const auto [a, b, unused] = term.arguments;
    if (term.is(IntrinsicOp::StringEquals)) return correctEquals(value, term);
    if (term.is(IntrinsicOp::IndexOf)) return correctIndexOf(value, term);

    // What is left are lengths of printed numbers, parsed numbers, costly arithmetic and Math functions.
    const Value argument = term.kind == Kind::Length ? terms_[a.term].arguments[0] : a;
    const Value sameArguments = terms_.both(asGuessed(argument), asGuessed(b));
    const Value sameResult = terms_.identical(value, actual);
    pins.push_back(terms_.both(sameArguments, sameResult));
    if (term.kind != Kind::Intrinsic || !ir::isInexact(term.intrinsic))
        lemmas.push_back(terms_.implies(sameArguments, sameResult));
    if (ir::isFloating(a.type)) correctMath(value, term);
}

Value Corrections::asGuessed(Value value) {
    const Value guessed = constantOf(value.type, guess_.valueOf(value));
    return value.type == Type::Ref ? sequences_.equals(value, guessed) : terms_.identical(value, guessed);
}

void Corrections::correctRead(Value value, const Term& term) {
    const auto [text, index, length] = term.arguments;
    const Bits place = guess_.valueOf(index);
    const Value first = terms_.valueOf(reads_.at({text.term, place}).front());
    if (guess_.valueOf(first) != guess_.valueOf(value))
        lemmas.push_back(
            terms_.implies(terms_.equal(index, terms_[first.term].arguments[1]), terms_.equal(value, first)));

    const Term& printed = terms_[text.term];
    const Bits actual = guess_.recomputed(term);
    if (printed.kind == Kind::Input || actual == 0 || actual == guess_.valueOf(value)) return;
    if (printed.is(IntrinsicOp::LongToString)) return correctDigit(value, term);
    const Value same = terms_.both(asGuessed(printed.arguments[0]), asGuessed(index));
    lemmas.push_back(terms_.implies(same, terms_.equal(value, integer(actual))));
}

void Corrections::correctDigit(Value value, const Term& term) {
    const auto [text, index, length] = term.arguments;
    Value number = terms_[text.term].arguments[0];
    const Value fromRight = terms_.subtract(terms_.subtract(length, integer(1)), index);
    const Value isNegative = terms_.less(number, constantOf(Type::Long, 0));
    const Value firstDigit = terms_.select(isNegative, integer(1), integer(0));
    Bits power = 1;
    for (Bits count = std::min<Bits>(guess_.valueOf(fromRight), 18); count > 0; --count) power *= 10;
    if (power <= INT32_MAX && isWithin(terms_.rangeOf(number), wholeOf(Type::Int)))
        number = terms_.convert(Type::Int, number);
    const Value shifted = terms_.binary(Operator::Divide, number, constantOf(number.type, power));
    const Value digit =
        terms_.convert(Type::Int, terms_.binary(Operator::Remainder, shifted, constantOf(number.type, 10)));
    const Value character =
        terms_.select(isNegative, terms_.subtract(integer('0'), digit), terms_.add(digit, integer('0')));
    const Value there = terms_.both(asGuessed(fromRight), terms_.lessEqual(firstDigit, index));
    lemmas.push_back(terms_.implies(there, terms_.equal(value, character)));
}

/// Terms whose guessed value is this index into the text. The constant covers one place, but an index that was
/// already read there may cover all, which is what a proof for every length needs.
std::vector<Value> Corrections::namesOfIndex(Value text, Bits index) {
    Value offset = integer(0);
    while (!text.isConstant()) {
        const Term& recipe = terms_[text.term];
        const auto [a, b, c] = recipe.arguments;
        if (recipe.kind == Kind::Select) {
            text = guess_.holds(a) ? b : c;
        } else if (recipe.is(IntrinsicOp::Substring)) {
            text = a;
            offset = terms_.add(offset, b);
        } else if (recipe.is(IntrinsicOp::Concat)) {
            const bool inFirst = index + guess_.valueOf(offset) < guess_.valueOf(sequences_.length(a));
            text = inFirst ? a : b;
            if (!inFirst) offset = terms_.subtract(offset, sequences_.length(a));
        } else {
            break;
        }
    }
    const Bits place = ir::wrap(Type::Int, index + guess_.valueOf(offset));
    std::vector<Value> names{integer(index), terms_.subtract(integer(place), offset)};
    if (const auto there = reads_.find({text.term, place}); there != reads_.end())
        for (const TermId read : std::span(there->second).first(std::min(there->second.size(), mostNames)))
            names.push_back(terms_.subtract(terms_[read].arguments[1], offset));
    return names;
}

void Corrections::correctEquals(Value value, const Term& term) {
    if (!guess_.holds(value)) return;
    const auto [a, b, unused] = term.arguments;
    const std::u16string_view left = guess_.textOf(a);
    const std::u16string_view right = guess_.textOf(b);
    std::size_t instances = 0;
    for (std::size_t index = 0; index < std::min(left.size(), right.size()) && instances < mostInstances; ++index) {
        if (left[index] == right[index]) continue;
        ++instances;
        for (const Value text : {a, b})
            for (const Value name : namesOfIndex(text, static_cast<Bits>(index)))
                lemmas.push_back(terms_.implies(value, sequences_.agreeAt(a, b, name)));
    }
}

void Corrections::correctIndexOf(Value value, const Term& term) {
    const auto [text, part, from] = term.arguments;
    const std::u16string_view characters = guess_.textOf(text);
    const auto claimed = static_cast<std::size_t>(guess_.valueOf(value));
    auto index = static_cast<std::size_t>(guess_.recomputed(term));
    for (std::size_t instances = 0; index < claimed && instances < mostInstances; ++instances) {
        for (const Value name : namesOfIndex(text, static_cast<Bits>(index)))
            lemmas.push_back(
                terms_.implies(sequences_.occursAt(text, part, from, name), between(terms_, integer(0), value, name)));
        index = characters.find(guess_.textOf(part), index + 1);
    }
}

/// Takes both zeros if the range has one.
Value Corrections::within(Value number, const Interval& range) {
    const Value isNan = range.nan ? negated(terms_.equal(number, number)) : truth(false);
    if (!range.hasNumbers()) return isNan;
    const auto end = [&](Rank rank) { return constantOf(number.type, valueAt(number.type, rank)); };
    return terms_.either(isNan, between(terms_, end(range.low), number, end(range.high)));
}

/// States the range of the result on two boxes around the arguments: the pieces they lie in, which tell such things as
/// its sign, and the widest box that still rules the guess out.
void Corrections::correctMath(Value value, const Term& term) {
    const auto guessed = [&](Value number) { return pointOf(number.type, guess_.valueOf(number)); };
    std::array<Interval, 2> box;
    const auto side = [&](std::size_t index) {
        return term.arguments[index].isConstant() ? box[index] : withBothZeros(box[index]);
    };
    const auto result = [&] { return rangeOf(term, {side(0), side(1), Interval{}}); };
    const auto state = [&] {
        const Value inBox = terms_.both(within(term.arguments[0], side(0)), within(term.arguments[1], side(1)));
        lemmas.push_back(terms_.implies(inBox, within(value, result())));
    };
    for (std::size_t index = 0; index < box.size(); ++index) {
        box[index] = guessed(term.arguments[index]);
        for (const Interval& piece : cutIntoPieces(term.type, terms_.rangeOf(term.arguments[index])))
            if (!meet(piece, box[index]).isEmpty()) box[index] = piece;
    }
    state();

    box = {guessed(term.arguments[0]), guessed(term.arguments[1])};
    const auto rulesOut = [&] { return meet(withBothZeros(result()), guessed(value)).isEmpty(); };
    if (!rulesOut()) return;
    for (std::size_t index = 0; index < box.size(); ++index) {
        if (term.arguments[index].isConstant() || box[index].nan) continue;
        stretch(box[index].low, wholeOf(term.type).low, rulesOut);
        stretch(box[index].high, wholeOf(term.type).high, rulesOut);
    }
    state();
}

} // namespace jhorn::solver::symbolic
