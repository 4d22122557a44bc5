#include "solver/symbolic/terms/sequences.hpp"

#include "ir/interpreter/java_text.hpp"

#include <charconv>
#include <fmt/format.h>

namespace jhorn::solver::symbolic {
namespace {

/// Reading recurses this deep.
constexpr std::uint32_t deepestRecipe = 4000;
/// Longer constants stay in pieces, so that appending in a loop takes linear memory.
constexpr std::size_t longestFolded = 1024;
/// Texts known to be this short are compared character by character; longer ones by lemmas, as needed.
constexpr Rank longestCompared = 256;
constexpr Rank longestSearched = 32;

constexpr Value zeros = constantOf(Type::Ref, 0);

} // namespace

const Term& Sequences::recipeOf(Value sequence) const {
    const Term& recipe = terms_[sequence.term];
    if (recipe.depth > deepestRecipe)
        throw TooComplex(fmt::format("a string or array was built in more than {} symbolic steps", deepestRecipe));
    return recipe;
}

Value Sequences::read(Value sequence, Value index, Type type) {
    if (sequence == zeros) return constantOf(type, 0);
    if (sequence.isConstant() && index.isConstant()) return terms_.make(Kind::Read, Type::Char, sequence, index);
    if (const auto known = reads_.find({sequence, index}); known != reads_.end()) return known->second;
    const Value value = sequence.isConstant() ? readLiteral(sequence, index) : readAnew(sequence, index, type);
    reads_.emplace(std::pair{sequence, index}, value);
    return value;
}

Value Sequences::readLiteral(Value text, Value index) {
    const std::u16string_view characters = terms_.literals[text.bits];
    const Interval places = meet(terms_.rangeOf(index), {0, std::ssize(characters) - 1});
    std::vector<Case> alternatives;
    for (Rank place = places.low; place <= places.high; ++place)
        alternatives.push_back({terms_.equal(index, integer(place)), integer(characters[place])});
    if (places != terms_.rangeOf(index)) alternatives.push_back({truth(false), integer(0)});
    return terms_.choose(alternatives);
}

Value Sequences::readAnew(Value sequence, Value index, Type type) {
    const Term& recipe = recipeOf(sequence);
    const auto [a, b, c] = recipe.arguments;
    const auto readEither = [&](Value condition, Value first, Value second, Value secondIndex) {
        if (condition.isConstant()) return condition.is(1) ? read(first, index, type) : read(second, secondIndex, type);
        const Value ifTrue = read(first, index, type);
        return terms_.select(condition, ifTrue, read(second, secondIndex, type));
    };
    if (recipe.kind == Kind::Select) return readEither(a, b, c, index);
    if (recipe.kind == Kind::Forgotten) return terms_.input(type);
    if (recipe.kind == Kind::Write) {
        const Value hit = terms_.equal(index, b);
        return hit.is(1) ? c : terms_.select(hit, c, read(a, index, type));
    }
    if (recipe.is(IntrinsicOp::Concat)) {
        const Value inSecond = terms_.subtract(index, length(a));
        return readEither(terms_.less(index, length(a)), a, b, inSecond);
    }
    if (recipe.is(IntrinsicOp::Substring)) return read(a, terms_.add(b, index), type);
    if (recipe.is(IntrinsicOp::CharToString)) return a;
    return terms_.make(Kind::Read, Type::Char, sequence, index, length(sequence));
}

Value Sequences::write(Value elements, Value index, Value value) {
    if (elements == zeros && value.is(0)) return zeros;
    return terms_.make(Kind::Write, Type::Ref, elements, index, value);
}

Sequences::Measure Sequences::measure(Value text) {
    if (text.isConstant()) return {integer(std::ssize(terms_.literals[text.bits])), truth(true)};
    if (const auto known = measures_.find(text.term); known != measures_.end()) return known->second;
    const Measure found = measureAnew(text);
    measures_.emplace(text.term, found);
    return found;
}

Sequences::Measure Sequences::measureAnew(Value text) {
    const Term& recipe = recipeOf(text);
    const auto [a, b, c] = recipe.arguments;
    if (recipe.kind == Kind::Select) {
        const Measure x = measure(b);
        const Measure y = measure(c);
        return {terms_.select(a, x.length, y.length), terms_.select(a, x.fits, y.fits)};
    }
    if (recipe.is(IntrinsicOp::Concat)) {
        const Measure x = measure(a);
        const Measure y = measure(b);
        const Value total = terms_.add(x.length, y.length);
        return {total, terms_.both(terms_.both(x.fits, y.fits), terms_.lessEqual(integer(0), total))};
    }
    if (recipe.is(IntrinsicOp::Substring)) return {terms_.subtract(c, b), fits(a)};
    if (recipe.is(IntrinsicOp::CharToString)) return {integer(1), truth(true)};
    if (recipe.is(IntrinsicOp::LongToString)) return {decimalLength(a), truth(true)};
    const Value unknown = terms_.make(Kind::Length, Type::Int, text);
    if (recipe.kind == Kind::Input) return {unknown, truth(true)};
    // A floating-point number prints in 3 to 24 characters. The mask changes no such length, and shows its range.
    const Value beyondThree = terms_.binary(Operator::And, terms_.subtract(unknown, integer(3)), integer(31));
    return {terms_.add(beyondThree, integer(3)), truth(true)};
}

Value Sequences::decimalLength(Value number) {
    Value count = terms_.select(terms_.less(number, constantOf(Type::Long, 0)), integer(2), integer(1));
    Bits power = 1;
    for (int digits = 2; digits <= 19; ++digits) {
        power *= 10;
        count = terms_.select(terms_.less(number, constantOf(Type::Long, power)), count, integer(digits));
        count = terms_.select(terms_.less(constantOf(Type::Long, -power), number), count, integer(digits + 1));
    }
    return count;
}

Value Sequences::concat(Value left, Value right) {
    const auto sizeOf = [&](Value text) {
        return text.isConstant() ? terms_.literals[text.bits].size() : longestFolded;
    };
    if (sizeOf(left) == 0) return right;
    if (sizeOf(right) == 0) return left;
    if (!left.isConstant() && terms_[left.term].is(IntrinsicOp::Concat)) {
        const auto [start, end, unused] = terms_[left.term].arguments;
        if (sizeOf(end) + sizeOf(right) <= longestFolded) return concat(start, concat(end, right));
    }
    const bool isLong = left.isConstant() && right.isConstant() && sizeOf(left) + sizeOf(right) > longestFolded;
    return isLong ? terms_.unfolded(IntrinsicOp::Concat, Type::Ref, left, right)
                  : terms_.intrinsic(IntrinsicOp::Concat, Type::Ref, left, right);
}

Value Sequences::substring(Value text, Value begin, Value end) {
    if (begin == end) return terms_.literals.of(u"");
    if (begin.is(0) && end == length(text)) return text;
    if (!text.isConstant() && terms_[text.term].is(IntrinsicOp::Concat)) {
        const auto [first, second, unused] = terms_[text.term].arguments;
        if (begin.is(0) && end == length(first)) return first;
        if (begin == length(first) && end == length(text)) return second;
    }
    return terms_.intrinsic(IntrinsicOp::Substring, Type::Ref, text, begin, end);
}

Value Sequences::agreeAt(Value a, Value b, Value index) {
    const Value inside = terms_.both(terms_.lessEqual(integer(0), index), terms_.less(index, length(a)));
    const Value character = read(a, index, Type::Char);
    return terms_.implies(inside, terms_.equal(character, read(b, index, Type::Char)));
}

/// Distinct numbers print differently, so a printed number equals a constant text for at most one value.
std::optional<Value> Sequences::equalsPrinted(const Term& printed, std::u16string_view text) {
    const Value number = printed.arguments[0];
    const std::string digits = ir::toUtf8(text);
    const auto parsed = [&](auto value) {
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value;
    };
    Value only;
    if (printed.is(IntrinsicOp::LongToString))
        only = constantOf(Type::Long, parsed(Bits{}));
    else if (printed.is(IntrinsicOp::FloatToString))
        only = constantOf(Type::Float, ir::fromDouble(parsed(float{})));
    else if (printed.is(IntrinsicOp::DoubleToString))
        only = constantOf(Type::Double, ir::fromDouble(parsed(double{})));
    else
        return std::nullopt;
    return ir::printValue(number.type, only.bits) == digits ? terms_.identical(number, only) : truth(false);
}

Value Sequences::equals(Value a, Value b) {
    if (b < a) std::swap(a, b);
    if (a == b || a.isConstant()) return truth(a == b);
    if (!terms_[a.term].cases.empty() && !terms_.casesOf(b).empty()) return terms_.equal(a, b);
    if (b.isConstant())
        if (const auto same = equalsPrinted(terms_[a.term], terms_.literals[b.bits])) return *same;
    if (!b.isConstant() && terms_[a.term].is(IntrinsicOp::LongToString) && terms_[b.term].is(IntrinsicOp::LongToString))
        return terms_.equal(terms_[a.term].arguments[0], terms_[b.term].arguments[0]);

    if (terms_.rangeOf(length(b)).high < terms_.rangeOf(length(a)).high) std::swap(a, b);
    const Rank longest = terms_.rangeOf(length(a)).high;
    if (longest > longestCompared) return terms_.unfolded(IntrinsicOp::StringEquals, Type::Bool, a, b);
    Value same = terms_.equal(length(a), length(b));
    for (Rank index = 0; index < longest && !same.is(0); ++index)
        same = terms_.both(same, agreeAt(a, b, integer(index)));
    return same;
}

Value Sequences::occursAt(Value text, Value part, Value from, Value index) {
    Value inside = terms_.both(terms_.lessEqual(from, index), terms_.lessEqual(integer(0), index));
    inside = terms_.both(inside, terms_.lessEqual(index, terms_.subtract(length(text), length(part))));
    if (inside.is(0)) return inside;
    return terms_.both(inside, equals(substring(text, index, terms_.add(index, length(part))), part));
}

Value Sequences::indexOf(Value text, Value part, Value from) {
    const Rank longest = terms_.rangeOf(length(text)).high;
    if (longest > longestSearched || (text.isConstant() && part.isConstant() && from.isConstant()))
        return terms_.intrinsic(IntrinsicOp::IndexOf, Type::Int, text, part, from);
    Value first = integer(-1);
    for (Rank index = longest; index >= 0; --index)
        first = terms_.select(occursAt(text, part, from, integer(index)), integer(index), first);
    return first;
}

} // namespace jhorn::solver::symbolic
