#include "ir/hashing.hpp"
#include "ir/interpreter/inputs.hpp"
#include "ir/interpreter/java_text.hpp"
#include "ir/source.hpp"

#include <cmath>
#include <doctest/doctest.h>

namespace jhorn::ir {
namespace {

std::string printDouble(double value) {
    return printValue(Type::Double, fromDouble(value));
}

std::string printFloat(float value) {
    return printValue(Type::Float, fromDouble(value));
}

InputValue randomInput(std::uint64_t seed) {
    const auto bits = static_cast<Bits>(mixed(seed));
    const auto type = static_cast<Type>(seed % static_cast<int>(Type::Count));
    if (type == Type::Double) return {type, bits};
    if (type == Type::Float) return {type, fromDouble(std::bit_cast<float>(static_cast<std::int32_t>(bits)))};
    if (type != Type::Ref) return coerce({Type::Long, bits}, type);
    return {type, 0, {static_cast<char16_t>(bits), static_cast<char16_t>(bits >> 16 & 0x7F), u',', u'\\'}};
}

TEST_CASE("floating-point numbers print as in Java") {
    CHECK(printDouble(1) == "1.0");
    CHECK(printDouble(-0.0) == "-0.0");
    CHECK(printDouble(100) == "100.0");
    CHECK(printDouble(0.001) == "0.001");
    CHECK(printDouble(0.00099) == "9.9E-4");
    CHECK(printDouble(9999999.5) == "9999999.5");
    CHECK(printDouble(1e7) == "1.0E7");
    CHECK(printDouble(0.1 + 0.2) == "0.30000000000000004");
    CHECK(printDouble(2e23) == "2.0E23");
    CHECK(printDouble(std::numeric_limits<double>::denorm_min()) == "4.9E-324");
    CHECK(printDouble(-std::numeric_limits<double>::infinity()) == "-Infinity");
    CHECK(printFloat(0.1F) == "0.1");
    CHECK(printFloat(std::numeric_limits<float>::denorm_min()) == "1.4E-45");
    CHECK(printFloat(std::numeric_limits<float>::max()) == "3.4028235E38");
}

TEST_CASE("literals have exactly their type") {
    CHECK(javaLiteral(Type::Byte, -3) == "(byte) -3");
    CHECK(javaLiteral(Type::Char, '\'') == R"('\'')");
    CHECK(javaLiteral(Type::Char, '\n') == R"('\n')");
    CHECK(javaLiteral(Type::Long, 3) == "3L");
    CHECK(javaLiteral(Type::Float, fromDouble(1.5)) == "1.5f");
    CHECK(javaLiteral(Type::Double, fromDouble(std::nan(""))) == "Double.NaN");
    CHECK(quote(u"a\"\\\u00e9") == "\"a\\\"\\\\\\u00e9\"");
}

TEST_CASE("a float is rounded once, and what is out of range saturates") {
    CHECK(parseFloating(Type::Float, "1.00000017881393432617187499") == 1.00000011920928955078125);
    CHECK(parseFloating(Type::Double, "0x1.8p1") == 3);
    CHECK(parseFloating(Type::Double, "1e-999") == 0);
    CHECK(parseFloating(Type::Float, "1e39") == std::numeric_limits<double>::infinity());
    for (const char* junk : {"", ".", "inf", " 1", "1x"}) CHECK_FALSE(parseFloating(Type::Double, junk));
}

TEST_CASE("text converts between UTF-8 and UTF-16") {
    CHECK(toUtf16("a\u00e9\u20ac\U0001F600") == std::u16string(u"a\u00e9\u20ac\U0001F600"));
    CHECK(toUtf8(u"a\u00e9\u20ac\U0001F600") == "a\u00e9\u20ac\U0001F600");
    CHECK(toUtf8(std::u16string{0xD800, u'x'}) == "?x");
    CHECK(toUtf16("\xE2\x82x") == std::u16string(u"\uFFFDx"));
}

TEST_CASE("printed inputs read back as they were") {
    Inputs inputs;
    for (std::uint64_t seed = 0; seed < 2000; ++seed)
        if (const InputValue value = randomInput(seed); printInput(value) != "NaN") inputs.push_back(value);
    ListedInputs listed(printInputs(inputs));
    for (const InputValue& expected : inputs) REQUIRE(*listed.draw(expected.type) == expected);
    CHECK(listed.draw(Type::Int) == nullptr);
}

TEST_CASE("a listed input that does not fit is the user's mistake") {
    CHECK_THROWS_WITH_AS(ListedInputs("128").draw(Type::Byte),
                         "jhorn: error: input 1 is 128, but the program draws a byte, from -128 to 127", InputError);
    CHECK_THROWS_AS(ListedInputs("1").draw(Type::Bool), InputError);
    CHECK_THROWS_AS(ListedInputs("1.5").draw(Type::Int), InputError);
    CHECK_THROWS_AS(ListedInputs("abc").draw(Type::Ref), InputError);
    CHECK_THROWS_AS(ListedInputs(R"("\q")").draw(Type::Ref), InputError);
    CHECK_THROWS_AS(ListedInputs("1,,2"), InputError);
    CHECK_THROWS_AS(ListedInputs("\"a, 1"), InputError);
}

TEST_CASE("a hint is coerced, and zeros follow it") {
    HintedInputs hint({{Type::Long, 2}, {Type::Int, 300}, {Type::Count, 3}});
    CHECK(printInput(*hint.draw(Type::Bool)) == "true");
    CHECK(printInput(*hint.draw(Type::Byte)) == "44");
    CHECK(printInput(*hint.draw(Type::Ref)) == "\"aaa\"");
    CHECK(printInput(*hint.draw(Type::Double)) == "0.0");
}

} // namespace
} // namespace jhorn::ir
