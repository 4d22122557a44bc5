#include "frontend/semantics/program.hpp"
#include "frontend/syntax/embedded_models.hpp"
#include "frontend/syntax/large_stack.hpp"
#include "frontend/syntax/sources.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace jhorn;
using namespace jhorn::frontend;
using namespace jhorn::frontend::semantics;

const std::string& reasonOf(const typed::Expression* gap) {
    return std::get<typed::Unsupported>(gap->node).reason;
}

/// The error in a class with these members, else the reason for its first gap, else nothing.
std::string complaint(std::string_view members, std::string_view imports = "",
                      const std::vector<std::string>& otherFiles = {}) {
    std::string found;
    onLargeStack([&] {
        Sources sources;
        sources.add({"T.java", fmt::format("import java.util.*; import java.util.function.*; {} class T {{\n{}\n}}",
                                           imports, members)});
        for (const std::string& text : otherFiles) sources.add({"Other.java", text});
        Program program(sources);
        try {
            program.attributeAll(*program.findClass("T"));
            if (!program.gaps().empty()) found = "gap: " + reasonOf(program.gaps().front());
        } catch (const ir::InputError& error) {
            found = error.what();
            found.resize(found.find('\n'));
        }
    });
    return found;
}

std::string inMethod(std::string_view statements) {
    return fmt::format("static void f(boolean c, int n, Object o) {{ {} }}", statements);
}

/// Code that a compiler refuses, our words for it, and the nearest code that it accepts.
struct NearMiss {
    const char* wrong;
    const char* cause;
    const char* right;
};

void checkNearMiss(const std::string& wrong, std::string_view cause, const std::string& right) {
    const std::string found = complaint(wrong);
    CHECK_MESSAGE(found.starts_with("T.java:2:"), wrong, " gives ", found);
    CHECK_MESSAGE(found.find(cause) != std::string::npos, wrong, " gives ", found);
    CHECK_MESSAGE(complaint(right).empty(), right, " gives ", complaint(right));
}

void checkStatements(const std::vector<NearMiss>& cases) {
    for (const NearMiss& one : cases) checkNearMiss(inMethod(one.wrong), one.cause, inMethod(one.right));
}

std::string repeated(std::string_view pattern, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i);
    return text;
}

std::vector<const ClassSymbol*> modelClasses(Program& program, bool ofSummaries) {
    std::vector<const ClassSymbol*> classes;
    for (const EmbeddedModel& model : embeddedModels()) {
        if (model.path.starts_with(summaryFolder) != ofSummaries) continue;
        std::string name(model.path.substr(0, model.path.rfind('.')).substr(ofSummaries ? summaryFolder.size() : 0));
        std::ranges::replace(name, '/', '.');
        classes.push_back(program.findClass(name));
        REQUIRE_MESSAGE(classes.back(), name);
    }
    return classes;
}

} // namespace

TEST_CASE("unknown names are errors") {
    checkStatements({
        {"int x = m;", "cannot find variable m", "int x = n;"},
        {"Strng s;", "cannot find class Strng", "String s;"},
        {"Sytem.out.println();", "cannot find variable or class Sytem", "System.out.println();"},
        {"java.lang.Mth.abs(1);", "cannot find class Mth in package java.lang", "java.lang.Math.abs(1);"},
        {"g();", "cannot find method g", "f(c, n, o);"},
        {"n = \"s\".length;", "cannot find field length in String", "n = \"s\".length();"},
        {"List.of(\"s\").forEach(s -> s.size());", "cannot find method size in String",
         "List.of(\"s\").forEach(s -> s.length());"},
        {"{ int x; } x = 1;", "cannot find variable x", "int x; { x = 1; }"},
        {"if (o instanceof String s || s.isEmpty()) {}", "cannot find variable or class s",
         "if (o instanceof String s && s.isEmpty()) {}"},
        {"int n;", "variable n is already defined", "{ int m; } int m;"},
        {"break out;", "cannot find label out", "out: break out;"},
        {"o = this;", "static context", "o = new Object() { Object me = this; };"},
    });
}

TEST_CASE("type errors are errors") {
    checkStatements({
        {"int x = 1L;", "converting long to int may lose information", "long x = 1;"},
        {"byte x = 128;", "converting int to byte", "byte x = 127;"},
        {"Long x = 1;", "int cannot be converted to Long", "Short x = 1;"},
        {"if (n) {}", "int cannot be converted to boolean", "if (c) {}"},
        {"n = c + 1;", "'+' cannot be applied to boolean and int", "o = c + \"1\";"},
        {"c = \"s\" == Integer.valueOf(1);", "'==' cannot be applied", "c = \"s\" == o;"},
        {"o = (Integer) \"s\";", "String cannot be cast to Integer", "o = (Integer) o;"},
        {"o = f(c, n, o);", "void cannot be converted to Object", "f(c, n, o);"},
        {"f(c, n);", "takes (boolean, int, Object), but is given (boolean, int)", "f(c, 'c', 1);"},
        {"List<String> x = new ArrayList<Integer>();", "cannot be converted to List<String>",
         "List<? extends Number> x = new ArrayList<Integer>();"},
        {"List<String> x = List.of(1);", "cannot be converted to List<String>", "List<Object> x = List.of(1);"},
        {"List<? extends Number> x = null; x.add(1);", "no method add takes (int)",
         "List<? super Integer> x = null; x.add(1);"},
        {"o = Objects.<int>requireNonNull(1);", "type argument cannot be int",
         "o = Objects.<Integer>requireNonNull(1);"},
        {"jhorn.internal.Native.halt();", "not accessible", "jhorn.Shape.isTree(o);"},
        {"byte x = java.net.HttpURLConnection.HTTP_OK;", "converting int to byte", "byte x = java.sql.Types.BIT;"},
        {"o = n.new In();", "int has no inner classes", "class Out { class In {} } o = new Out().new In();"},
        {"List<int> x;", "primitive type int", "List<int[]> x;"},
        {"o = () -> {};", "needs a functional interface", "o = (Runnable) () -> {};"},
        {"Supplier<String> x = () -> 1;", "int cannot be converted to String", "Supplier<Object> x = () -> 1;"},
        {"Runnable x = y -> {};", "does not fit Runnable", "Consumer<String> x = y -> {};"},
        {"o = new Runnable();", "is abstract", "o = new Runnable() { public void run() {} };"},
        {"for (int x : o) {}", "needs an array or an Iterable", "for (long x : new int[0]) {}"},
        {"throw o;", "Object cannot be converted to Throwable", "throw (Error) o;"},
        {"switch (n) { case n: }", "must be a constant", "final int k = 1; switch (n) { case k: }"},
        {"n = switch (n) { case 1 -> 2; };", "needs a default", "n = switch (n) { default -> 2; };"},
        {"var x = null;", "needs a type that has values", "var x = (String) null;"},
    });
}

TEST_CASE("mistakes of flow are errors") {
    const char* unassigned = "x might not have been initialised";
    checkStatements({
        {"int x; if (c) x = 1; n = x;", unassigned, "int x; if (c) x = 1; else x = 2; n = x;"},
        {"int x; while (c) x = 1; n = x;", unassigned, "int x; while (true) { x = 1; break; } n = x;"},
        {"int x; if (c || (x = 1) > 0) n = x;", unassigned, "int x; if (c && (x = 1) > 0) n = x;"},
        {"int x; try { x = 1; } catch (Error e) {} n = x;", unassigned,
         "int x; a: try { break a; } finally { x = 1; } n = x;"},
        {"switch (n) { case 1: int x = 1; case 2: n = x; }", unassigned,
         "switch (n) { case 1: int x = 1; case 2: n = x = 2; }"},
        {"int x; Runnable r = () -> f(c, x, o);", unassigned, "int x; x = 1; Runnable r = () -> f(c, x, o);"},
        {"int x = x + 1;", unassigned, "int x; if (false) n = x;"},
        {"Runnable r = () -> f(c, n, o); n++;", "n is assigned more than once", "Runnable r = () -> f(c, 1, o); n++;"},
        {"Runnable r = () -> n++;", "cannot assign a local variable", "int[] a = {0}; Runnable r = () -> a[0]++;"},
        {"final int x = 1; x = 2;", "is final", "final int x; x = 2;"},
        {"return; n++;", "unreachable", "if (true) return; n++;"},
        {"continue;", "must be inside a loop", "do continue; while (c);"},
    });
}

TEST_CASE("mistakes in declarations are errors") {
    const std::vector<NearMiss> cases{
        {"int f() { for (;;) break; }", "can end without returning",
         "int f() { for (;;) try { break; } finally { return 1; } }"},
        {"void f(int a) {} void f(int b) {}", "already defined", "void f(int a) {} void f(long b) {}"},
        {"abstract class A implements Runnable { class B extends A { public void run() { super.run(); } } }",
         "is abstract", "class A extends ArrayDeque<T> { public int hashCode() { return super.hashCode(); } }"},
        {"enum E { A; int values() { return 1; } }", "already defined",
         "enum E { A; int values(int n) { return n; } }"},
        {"enum E { A; int A; }", "already defined", "enum E { A; int a; }"},
        {"int x; static int f() { return x; }", "static context", "int x; int f() { return x; }"},
        {"final int x = 1; void f() { x = 2; }", "is final", "final int x; T() { x = 2; }"},
        {"static class A extends B {} static class B extends A {}", "inherits from itself",
         "static class A extends B {} static class B {}"},
        {"class A extends String {}", "is final", "class A extends Object {}"},
        {"class A { A(int x) {} } class B extends A {}", "takes (int), but is given no arguments",
         "class A { A(int... x) {} } class B extends A {}"},
        {"void g(Long a) {} void g(String a) {} { g(null); }", "ambiguous",
         "void g(Object a) {} void g(String a) {} { g(null); }"},
        {"Object o = new Math();", "not accessible", "static class A { private A() {} } Object o = new A();"},
        {"enum E { A, B } int f(E e) { return switch (e) { case A -> 1; }; }", "does not cover B",
         "enum E { A, B } int f(E e) { return switch (e) { case A, B -> 1; }; }"},
    };
    for (const NearMiss& one : cases) checkNearMiss(one.wrong, one.cause, one.right);
}

TEST_CASE("packages and imports decide what a name means") {
    const std::vector<std::string> files{
        "package a; public class List { public static int size; int hidden; public static class In { public static "
        "char one() { return 1; } } }",
        "package a; class Map {}",
    };
    const auto has = [&](const char* members, const char* imports, std::string_view cause) {
        return complaint(members, imports, files).find(cause) != std::string::npos;
    };
    CHECK(complaint("int n = List.size;", "import a.List;", files).empty());
    CHECK(complaint("Map<T, T> m; { m = null; } int n = a.List.size;", "import a.*;", files).empty());
    CHECK(complaint("int n = size + In.one();", "import static a.List.*;", files).empty());
    CHECK(complaint("char c = one();", "import static a.List.In.one;", files).empty());
    CHECK(has("int n = List.size;", "", "cannot find field size in List"));
    CHECK(has("int n = List.size;", "import a.*;", "List is ambiguous"));
    CHECK(has("int n = new List().hidden;", "import a.List;", "not accessible"));
    CHECK(has("Object o = new Lst();", "import a.Lst;", "cannot find class a.Lst"));
}

TEST_CASE("outside its package, a protected overload counts only for a subclass's own objects") {
    const std::vector<std::string> files{"package a; public class A { protected int f(String s) { return 1; } "
                                         "public String f(Object o) { return null; } protected A(String s) {} }"};
    const auto inSubclass = [&](std::string_view members) {
        return complaint(fmt::format("class B extends a.A {{ B() {{ super(\"\"); }} {} }}", members), "", files);
    };
    CHECK(inSubclass(R"(int own(B b) { return b.f("") + f("") + super.f(""); })").empty());
    CHECK(inSubclass(R"(String other(a.A any) { return any.f(""); })").empty());
    CHECK(inSubclass(R"(Object o = new a.A("") {};)").empty());
    CHECK(inSubclass(R"(Object o = new a.A("");)").find("not accessible") != std::string::npos);
}

TEST_CASE("package access limits overriding, but a public override carries it out of the package") {
    onLargeStack([] {
        Sources sources;
        sources.add(
            {"A.java",
             "package a; public class A { void f() {} public static class Open extends A { public void f() {} } }"});
        sources.add({"B.java", "class B extends a.A { void f() {} } class C extends a.A.Open { public void f() {} }"});
        Program program(sources);
        const Method& method = *program.methods(*program.findClass("a.A"), "f").front();
        CHECK(program.implementation(*program.findClass("B"), method).owner->name == "A");
        CHECK(program.implementation(*program.findClass("C"), method).owner->name == "C");
    });
}

TEST_CASE("what the JDK has but no model does is a gap, and no error") {
    CHECK(complaint("java.net.Socket s; void f(java.sql.Date d) throws java.sql.SQLException {}").empty());
    CHECK(complaint(inMethod("n = new java.util.zip.CRC32().hashCode();")) == "gap: java.util.zip.CRC32 has no model");
    CHECK(complaint(inMethod("o = java.net.Proxy.NO_PROXY;")) == "gap: java.net.Proxy has no model");
    CHECK(complaint(inMethod("switch (n) { case java.sql.Types.INTEGER: }")).empty());
    CHECK(complaint(inMethod("o = System.getLogger(\"log\");")) ==
          "gap: java.lang.System.getLogger(String) has no model");
    CHECK(complaint(inMethod("o = new java.util.zip.CRC33();")).find("cannot find class") != std::string::npos);
}

TEST_CASE("a type error that follows a guess of inference is a gap") {
    CHECK(complaint(inMethod("n = Collections.emptyList().get(0).length();")).starts_with("gap: "));
}

TEST_CASE("inference finds bounds that are no class") {
    CHECK(complaint("static <T> List<T> both(Supplier<? extends T> a, Supplier<? extends T> b) { return null; }"
                    "static <R> R f(Supplier<? extends R> s) { return both(s, s).get(0); }")
              .empty());
    CHECK(complaint("static <T> void g(Comparator<? super T> order) { g(Comparator.naturalOrder()); }").empty());
}

TEST_CASE("deep and long code is attributed") {
    CHECK(complaint(inMethod("o = \"\"" + repeated(" + n + \"{}\"", 2500) + ";")).empty());
    CHECK(complaint(inMethod(repeated("if (n == {}) c = true; else ", 2000) + "c = false;")).empty());
    CHECK(complaint(inMethod(repeated("int x{0}; x{0} = n;", 5000))).empty());
    // Attributing a lambda's body once for each overload would take 2^40 steps.
    const std::string overloads = "static <R> R g(Supplier<R> s) { return null; } static void g(Runnable r) {}";
    CHECK(complaint(overloads + inMethod(repeated("g(() -> ", 40) + "1" + repeated(")", 40) + ";")).empty());
}

TEST_CASE("every method of every model can be typed") {
    bool ofSummaries = false;
    SUBCASE("exact") {}
    SUBCASE("summary") {
        ofSummaries = true;
    }
    onLargeStack([&] {
        Sources sources;
        if (ofSummaries) sources.preferSummaries();
        Program program(sources);
        for (const ClassSymbol* symbol : modelClasses(program, ofSummaries)) program.attributeAll(*symbol);
        for (const typed::Expression* gap : program.gaps()) {
            CHECK_MESSAGE(reasonOf(gap).ends_with("has no model"), sources.file(gap->position.file).path, ":",
                          gap->position.line, ": ", reasonOf(gap));
        }
    });
}
