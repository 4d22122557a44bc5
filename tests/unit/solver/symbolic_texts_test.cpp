#include "ir/interpreter/java_text.hpp"
#include "symbolic_support.hpp"

#include <doctest/doctest.h>

namespace jhorn::solver::symbolic {
namespace {

struct Texts : Workbench {
    struct Known {
        Value value;
        std::u16string text;
    };

    Dice dice;
    /// Gives the inputs their values, which only the solver gets to see.
    Value given = truth(true);

    Value literal(std::u16string_view text) { return terms.literals.of(text); }

    Value number(Type type, Bits value) {
        if (dice.below(2) == 0) return constantOf(type, value);
        const Value input = terms.input(type);
        given = terms.both(given, terms.identical(input, constantOf(type, value)));
        return input;
    }

    Value index(std::size_t value) { return number(Type::Int, static_cast<Bits>(value)); }

    Known printed(IntrinsicOp op, Type type, Bits value) {
        return {terms.intrinsic(op, Type::Ref, number(type, value)), ir::toUtf16(ir::printValue(type, value))};
    }

    Known leaf() {
        const std::u16string text = dice.among(std::array{u"", u"a", u"ab", u"aba", u"b\xD800\xFFFF", u"-12"});
        switch (dice.below(8)) {
        case 0: return {terms.intrinsic(IntrinsicOp::CharToString, Type::Ref, number(Type::Char, 'b')), u"b"};
        case 1:
            return printed(IntrinsicOp::LongToString, Type::Long,
                           dice.among(std::array<Bits, 4>{0, -12, 105, INT64_MIN}));
        case 2:
            return printed(IntrinsicOp::DoubleToString, Type::Double,
                           ir::fromDouble(dice.among(std::array{-0.0, 1.5, 1e21})));
        case 3: return {literal(text), text};
        default: break;
        }
        const Value input = terms.input(Type::Ref);
        given = terms.both(given, sequences.equals(input, literal(text)));
        return {input, text};
    }

    Known any(int depth) {
        if (depth == 0) return leaf();
        const Known a = any(depth - 1);
        if (dice.below(3) == 0) {
            const std::size_t end = dice.below(a.text.size() + 1);
            const std::size_t begin = dice.below(end + 1);
            return {sequences.substring(a.value, index(begin), index(end)), a.text.substr(begin, end - begin)};
        }
        const Known b = leaf();
        if (dice.below(3) == 0) return {terms.select(number(Type::Bool, 0), b.value, a.value), a.text};
        return {sequences.concat(a.value, b.value), a.text + b.text};
    }

    void mustBe(Value value, Bits expected) {
        const Value right = terms.equal(value, constantOf(value.type, expected));
        CHECK(check({given, right}) == Status::Feasible);
        CHECK(check({given, negated(right)}) == Status::Infeasible);
    }
};

TEST_CASE_FIXTURE(Texts, "operations on symbolic texts give what they give on concrete ones") {
    for (int round = 0; round < 40; ++round) {
        given = truth(true);
        const Known a = any(round % 3);
        const Known b = leaf();
        INFO(ir::quote(a.text), " and ", ir::quote(b.text), " in round ", round);
        const std::size_t place = dice.below(a.text.size() + 1);
        mustBe(sequences.length(a.value), std::ssize(a.text));
        mustBe(sequences.equals(a.value, b.value), a.text == b.text ? 1 : 0);
        mustBe(sequences.indexOf(a.value, b.value, index(place)), static_cast<Bits>(a.text.find(b.text, place)));
        if (place < a.text.size()) mustBe(sequences.read(a.value, index(place), Type::Char), a.text[place]);
    }
}

TEST_CASE_FIXTURE(Texts, "facts about texts are proved for every length") {
    const Value a = terms.input(Type::Ref);
    const Value b = terms.input(Type::Ref);
    const Value c = terms.input(Type::Ref);
    CHECK(check({sequences.equals(a, b), sequences.equals(b, c), negated(sequences.equals(a, c))}) ==
          Status::Infeasible);
    CHECK(check({sequences.equals(a, b), negated(sequences.equals(b, c))}) == Status::Feasible);

    const Value framed = sequences.concat(sequences.concat(a, literal(u"<x>")), b);
    const auto lacks = [&](std::u16string_view part) {
        return terms.less(sequences.indexOf(framed, literal(part), integer(0)), integer(0));
    };
    CHECK(check({sequences.fits(framed), lacks(u"x>")}) == Status::Infeasible);
    CHECK(check({sequences.fits(framed), lacks(u"<y")}) == Status::Feasible);
}

TEST_CASE_FIXTURE(Texts, "a model may need a long text") {
    const Value text = terms.input(Type::Ref);
    CHECK(check({terms.equal(sequences.indexOf(text, literal(u"end"), integer(0)), integer(100'000))}) ==
          Status::Feasible);
}

TEST_CASE_FIXTURE(Texts, "a parsed number follows from its text") {
    const Value text = terms.input(Type::Ref);
    given = sequences.equals(text, literal(u"2.5e1"));
    mustBe(terms.intrinsic(IntrinsicOp::ParseDouble, Type::Double, text), ir::fromDouble(25));
    mustBe(terms.intrinsic(IntrinsicOp::ParseFloat, Type::Float, text), ir::fromDouble(25));
}

} // namespace
} // namespace jhorn::solver::symbolic
