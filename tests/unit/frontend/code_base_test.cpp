#include "frontend/code_base.hpp"
#include "ir/checker.hpp"

#include <algorithm>
#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numbers>
#include <string>
#include <vector>

namespace jhorn::frontend {
namespace {

using Kind = ir::Method::Kind;

ir::CodeBase compiled(std::string text) {
    ir::CodeBase code = compileCodeBase({.sources = {{"A.java", std::move(text)}}});
    ir::checkProgram(code.program);
    return code;
}

/// The one with a body comes before those that stand in for it.
ir::FunctionId idOf(const ir::CodeBase& code, std::string_view signature) {
    const auto found = std::ranges::find(code.methods, signature, &ir::Method::signature);
    REQUIRE_MESSAGE(found != code.methods.end(), signature);
    return static_cast<ir::FunctionId>(found - code.methods.begin());
}

/// Such as `declared java.lang.String.length(); dispatcher [source A.f(); source B.f()]`, in the order of the blocks.
std::string callsOf(const ir::CodeBase& code, ir::FunctionId caller) {
    const std::vector<std::string> kinds{"source", "generated", "dispatcher", "declared", "unknown"};
    std::vector<std::string> calls;
    for (const ir::Block& block : code.program.functions[caller].blocks) {
        const auto* call = std::get_if<ir::Call>(&block.terminator);
        if (call == nullptr) continue;
        const ir::Method& callee = code.methods[call->callee];
        calls.push_back(kinds[static_cast<std::size_t>(callee.kind)] + ' ' +
                        (callee.kind == Kind::Dispatcher ? '[' + callsOf(code, call->callee) + ']' : callee.signature));
    }
    return fmt::format("{}", fmt::join(calls, "; "));
}

std::string callsOf(const ir::CodeBase& code, std::string_view signature) {
    return callsOf(code, idOf(code, signature));
}

/// Each as `line text`.
std::string nullChecksOf(const ir::CodeBase& code, std::string_view signature) {
    std::vector<std::string> checks;
    for (const ir::Block& block : code.program.functions[idOf(code, signature)].blocks)
        if (const auto* fail = std::get_if<ir::Fail>(&block.terminator))
            checks.push_back(fmt::format("{} {}", block.position.line, fail->shown.at(0).text));
    return fmt::format("{}", fmt::join(checks, "; "));
}

TEST_CASE("a code base has every body of its files") {
    const ir::CodeBase code = compiled(R"(class A {
        static Object cache = new Object();
        int size = 1;
        record Point(int x) {}
        Runnable make(int n) {
            class Local { int get() { return n; } }
            Object unused = new Object() { public String toString() { return "x"; } };
            return () -> size++;
        }
    })");
    for (const char* written :
         {"A.<clinit>()", "A.<init>()", "A$1Local.get()", "A$1.toString()", "A.<lambda at 8:20>()"})
        CHECK(code.methods[idOf(code, written)].kind == Kind::Source);
    CHECK(code.methods[idOf(code, "A.Point.x()")].kind == Kind::Generated);
    CHECK(code.methods[idOf(code, "A$1.toString()")].isExported);
    CHECK_FALSE(code.methods[idOf(code, "A$1Local.get()")].isExported);
    CHECK(std::ranges::count(code.program.fields, "n", &ir::Field::name) == 1);
    CHECK(std::ranges::count(code.program.fields, "A.this", &ir::Field::name) > 0);
    CHECK(code.givenLines == 10);
}

TEST_CASE("the JDK has signatures alone") {
    const ir::CodeBase code = compiled(R"(class A {
        int f(Integer n, String path) throws Exception { return new java.io.FileReader(path).read() + n; }
    })");
    CHECK(callsOf(code, "A.f(Integer, String)") ==
          "declared java.io.FileReader.<init>(String); declared java.io.InputStreamReader.read(); "
          "declared java.lang.Integer.intValue()");
    CHECK(nullChecksOf(code, "A.f(Integer, String)") == "2 n");
    const std::vector<ir::Class>& classes = code.program.classes;
    const ir::Method& constructor = code.methods[idOf(code, "java.io.FileReader.<init>(String)")];
    REQUIRE(constructor.checkedExceptions.size() == 1);
    CHECK(classes[constructor.checkedExceptions[0]].name == "java.io.FileNotFoundException");
    CHECK(std::ranges::any_of(classes[constructor.owner].supertypes,
                              [&](ir::ClassId id) { return classes[id].name == "java.io.Closeable"; }));
}

TEST_CASE("a code base knows the JDK's constants, and what the JVM sets") {
    const ir::CodeBase code = compiled(R"(class A {
        static class System { public static final Object in = null; }
        Object[] f() { return new Object[] {Long.MIN_VALUE, Math.PI, java.lang.System.out, System.in}; }
    })");
    const auto member = [&](std::string_view name) {
        const auto& statics = code.program.statics;
        return code.statics.at(std::ranges::find(statics, name, &ir::Static::name) - statics.begin());
    };
    CHECK(member("Long.MIN_VALUE").constant == INT64_MIN);
    CHECK(member("Math.PI").constant == ir::fromDouble(std::numbers::pi));
    CHECK(member("System.out").isSetByJvm);
    CHECK_FALSE(member("System.in").isSetByJvm);
}

TEST_CASE("a sealed class lists its subclasses, unless one is missing") {
    const ir::CodeBase code = compiled(R"(class A {
        sealed interface Listed permits One {}
        sealed interface Implied {}
        sealed interface Partial permits One, Missing {}
        record One() implements Listed, Implied, Partial {}
    } final class Two implements A.Implied {})");
    const std::vector<ir::Class>& classes = code.program.classes;
    const auto id = [&](std::string_view name) {
        return static_cast<ir::ClassId>(std::ranges::find(classes, name, &ir::Class::simpleName) - classes.begin());
    };
    CHECK(code.permitted.at(id("Listed")) == std::vector{id("One")});
    CHECK(code.permitted.at(id("Implied")) == std::vector{id("Two"), id("One")});
    CHECK(code.permitted.at(id("Partial")).empty());
    CHECK(code.isAbstract.at(id("Listed")));
    CHECK_FALSE(code.isAbstract.at(id("One")));
}

TEST_CASE("a null check names what is dereferenced, at the line of the access") {
    const ir::CodeBase code = compiled(R"(class A {
        A next; int[] values;
        A self() { return this; }
        void f(A a, Object lock) {
            a.next
                .self()
                .values[0] = 1;
            for (int value : values) synchronized (lock) {}
        }
        void count(Integer boxed) { boxed++; }
    })");
    CHECK(nullChecksOf(code, "A.f(A, Object)") ==
          "5 a; 6 a.next; 7 a.next.self(); 5 a.next.self().values; 8 values; 8 lock");
    CHECK(nullChecksOf(code, "A.count(Integer)") == "10 boxed");
}

TEST_CASE("a virtual call covers the known overriders") {
    const std::string classes = R"(class A {
        interface Shape { int area(); }
        interface Unused { int size(); }
        static class Base implements Shape { public int area() { return 1; } public String toString() { return ""; } }
        static class Derived extends Base { public int area() { return 2; } }
        int several(Shape shape) { return shape.area(); }
        int one(Derived shape) { return shape.area(); }
        int exact() { Shape shape = new Base(); return shape.area(); }
        int none(Unused unused) { return unused.size(); }
        String ofJdk(Object any) { return any.toString(); })";
    const ir::CodeBase code = compiled(classes + "}");
    CHECK(callsOf(code, "A.several(Shape)") == "dispatcher [source A.Derived.area(); source A.Base.area()]");
    CHECK(callsOf(code, "A.one(Derived)") == "source A.Derived.area()");
    CHECK(callsOf(code, "A.exact()") == "generated A.Base.<init>(); source A.Base.area()");
    CHECK(callsOf(code, "A.none(Unused)") == "declared A.Unused.size()");
    CHECK(callsOf(code, "A.ofJdk(Object)") ==
          "dispatcher [source A.Base.toString(); declared java.lang.Object.toString()]");

    const std::string sixMore = "Shape[] more = {() -> 3, () -> 4, () -> 5, () -> 6, () -> 7, () -> 8";
    CHECK(callsOf(compiled(classes + sixMore + "}; }"), "A.several(Shape)").starts_with("dispatcher"));
    CHECK(callsOf(compiled(classes + sixMore + ", () -> 9}; }"), "A.several(Shape)") == "declared A.Shape.area()");
}

TEST_CASE("what is missing becomes a call of an unknown function") {
    const ir::CodeBase code = compiled(R"(import lib.Client; class A {
        static int known(int n) { return n; }
        static void take(String text) {}
        static void take(int number) {}
        int call(Client client) { client.limit = 3; return known(client.size("x", 2L)); }
        void overload(Client client) { take(client.value()); }
        void function() { Client.each(x -> known(1)); }
    })");
    CHECK(code.omissions.empty());
    CHECK(callsOf(code, "A.call(Client)") ==
          "unknown Client.limit=(int); unknown Client.size(?, long); source A.known(int)");
    CHECK(nullChecksOf(code, "A.call(Client)") == "5 client");
    CHECK(code.methods[idOf(code, "A.call(Client)")].parameterClasses[1] == ir::none);
    CHECK(callsOf(code, "A.overload(Client)") == "unknown Client.value(); unknown A.take(?)");
    CHECK(callsOf(code, "A.<lambda at 7:39>(?)").starts_with("source A.known(int)"));
}

TEST_CASE("a mistake leaves out one file or one method") {
    const ir::CodeBase code =
        compileCodeBase({.sources = {{"A.java", "class A {\n int bad() { return \"three\"; }\n"
                                                " int good() { return bad(); } }"},
                                     {"B.java", "class B {\n  int = 1; }"},
                                     {"C.java", "class A { void twin() {} } class C extends C {}"}}});
    std::vector<std::string> omitted;
    omitted.reserve(code.omissions.size());
    for (const ir::Omission& one : code.omissions)
        omitted.push_back(fmt::format("{}:{} {}", one.file, one.line, one.method));
    CHECK(omitted == std::vector<std::string>{"A.java:2 A.bad()", "B.java:2 ", "C.java:1 C"});
    CHECK(callsOf(code, "A.good()") == "unknown A.bad()");
    CHECK(code.methods[idOf(code, "A.twin()")].isGiven);
    CHECK_THROWS_AS(compiled("class {"), ir::InputError);
}

TEST_CASE("what is not lowered by the deadline is listed") {
    const ir::CodeBase code =
        compileCodeBase({.sources = {{"A.java", "interface A { static void f() {} }"}}, .deadline = {}});
    REQUIRE(code.omissions.size() == 1);
    CHECK(code.omissions[0].reason == outOfTime);
}

} // namespace
} // namespace jhorn::frontend
