#include "ir/hashing.hpp"
#include "ir/interpreter/heap.hpp"
#include "ir/interpreter/numeric_intrinsics.hpp"

#include <array>
#include <cmath>
#include <doctest/doctest.h>

namespace jhorn::ir {
namespace {

constexpr ClassId someClass = 0;

/// One class with one field, its layout, and an entry that allocates an object in variable 0.
Program allocatingProgram() {
    Program program;
    program.classes.push_back({.name = "A", .supertypes = {someClass}, .fields = {0}});
    program.fields.push_back({"i", Type::Int, someClass});
    program.strings = {u"literal"};
    program.layouts.push_back({.name = "A", .keys = {{Type::Ref}}, .columns = {{Type::Int}}, .fields = {0}});
    Function& entry = program.functions.emplace_back();
    entry.addBlock();
    entry.blocks[0].statements.push_back({New{entry.addVariable(Type::Ref), someClass}});
    return program;
}

struct HeapWithMegabytes {
    explicit HeapWithMegabytes(std::size_t megabytes) { meter.start({.memory = megabytes << 20}); }

    Program program = allocatingProgram();
    Meter meter;
    Heap heap{program, meter};
};

TEST_CASE("the longest array costs only the pages that are written") {
    HeapWithMegabytes small(1);
    const Bits array = small.heap.newArray(someClass, INT32_MAX);
    small.heap.store(array, INT32_MAX - 1, 7);
    CHECK(small.heap.load(array, INT32_MAX - 1) == 7);
    CHECK(small.heap.load(array, INT32_MAX - 2) == 0);
    small.heap.fill(array, 5);
    small.heap.store(array, 1, 6);
    CHECK(small.heap.load(array, 0) == 5);
    CHECK(small.heap.load(array, INT32_MAX - 1) == 5);
    CHECK_THROWS_AS(small.heap.store(array, INT32_MAX, 1), InternalError);
    const auto writeAll = [&] {
        for (Bits index = 0; index < INT32_MAX; ++index) small.heap.store(array, index, 1);
    };
    CHECK_THROWS_AS(writeAll(), Interruption);
}

TEST_CASE("appending to two strings by turns takes linear memory") {
    HeapWithMegabytes small(32);
    const Bits piece = small.heap.newString(u"ab");
    std::array strings{piece, piece};
    for (int round = 0; round < 200'000; ++round) strings[round % 2] = small.heap.concat(strings[round % 2], piece);
    CHECK(small.heap.length(strings[0]) == 200'002);
}

TEST_CASE("strings that share their units never change") {
    HeapWithMegabytes large(256);
    Heap& heap = large.heap;
    std::vector<std::pair<Bits, std::u16string>> strings{{1, u"literal"}, {heap.newString(u""), u""}};
    for (std::uint64_t round = 0; round < 3000; ++round) {
        const auto [left, leftText] = strings[strings.size() - 1 - mixed(round, 1) % 2];
        const auto [right, rightText] = strings[mixed(round, 2) % strings.size()];
        if (leftText.size() > 100)
            strings.emplace_back(heap.substring(left, 3, 9), leftText.substr(3, 6));
        else
            strings.emplace_back(heap.concat(left, right), leftText + rightText);
    }
    for (const auto& [string, text] : strings) REQUIRE((heap.text(string) == text));
}

TEST_CASE("interning gives the literal, or else the first equal string") {
    HeapWithMegabytes small(1);
    CHECK(small.heap.intern(small.heap.newString(u"literal")) == 1);
    const Bits first = small.heap.newString(u"other");
    CHECK(small.heap.intern(first) == first);
    CHECK(small.heap.intern(small.heap.newString(u"other")) == first);
}

TEST_CASE("a pull reads what was pushed, and traps if nothing was") {
    struct Pushes : Observer {
        void pushed(const Push&, std::span<const Bits>, std::span<const Bits> values) override { last = values[0]; }
        Bits last = 0;
    } pushes;
    Program program = allocatingProgram();
    Function& entry = program.functions[0];
    const VariableId pulled = entry.addVariable(Type::Int);
    std::vector<Statement>& statements = entry.blocks[0].statements;
    statements.push_back({Pull{0, {entry.operand(0)}, {pulled}}});
    entry.blocks[0].terminator = Fail{FailureKind::Assert, {{"i", entry.operand(pulled)}}};
    HintedInputs noInputs({});
    CHECK_THROWS_AS(run(program, noInputs), InternalError);

    statements.insert(statements.begin() + 1, {Push{0, {entry.operand(0)}, {constant(Type::Int, 42)}}});
    CHECK(run(program, noInputs, {}, &pushes).failure->shown[0].value == "42");
    CHECK(pushes.last == 42);
}

TEST_CASE("Math results count as exact only where Java fixes them") {
    const auto apply = [](IntrinsicOp op, double x, double y = 0) {
        return evaluateNumeric(op, fromDouble(x), fromDouble(y));
    };
    CHECK(std::isnan(toDouble(apply(IntrinsicOp::Pow, 1, std::nan("")).value)));
    CHECK(std::isnan(toDouble(apply(IntrinsicOp::Pow, -1, INFINITY).value)));
    CHECK(toDouble(apply(IntrinsicOp::Pow, std::nan(""), 0).value) == 1);
    CHECK(toDouble(apply(IntrinsicOp::Log10, 1000).value) == 3);
    CHECK(toDouble(apply(IntrinsicOp::Cbrt, 27).value) == 3);
    CHECK(apply(IntrinsicOp::Pow, 3, 5).exact);
    CHECK(apply(IntrinsicOp::Sin, 0).exact);
    CHECK(apply(IntrinsicOp::Sqrt, 2).exact);
    CHECK_FALSE(apply(IntrinsicOp::Pow, 3, 40).exact);
    CHECK_FALSE(apply(IntrinsicOp::Pow, 10, -1).exact);
    CHECK_FALSE(apply(IntrinsicOp::Sin, 1).exact);
}

TEST_CASE("an inexact result is settled only where the true value is near enough for the JDK's algorithm") {
    const auto settled = [](IntrinsicOp op, double x, double y = 0) {
        return isSettled(op, fromDouble(x), fromDouble(y));
    };
    CHECK(settled(IntrinsicOp::Log, 7.38905609893065));
    CHECK(settled(IntrinsicOp::Cos, 1e-20));
    CHECK(settled(IntrinsicOp::Exp, -1000));
    CHECK(settled(IntrinsicOp::Exp, 1000));
    CHECK(settled(IntrinsicOp::Pow, 4, 0.5));
    CHECK(settled(IntrinsicOp::Hypot, 3, 4));
    CHECK_FALSE(settled(IntrinsicOp::Hypot, 1, 2));
    CHECK_FALSE(settled(IntrinsicOp::Atan2, 1, 9));
    CHECK_FALSE(settled(IntrinsicOp::Tanh, 1e-20));
}

} // namespace
} // namespace jhorn::ir
