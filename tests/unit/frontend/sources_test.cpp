#include "frontend/frontend.hpp"
#include "frontend/syntax/limits.hpp"
#include "frontend/syntax/sources.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using namespace jhorn;
using namespace jhorn::frontend;
using doctest::Contains;
using Paths = std::vector<std::string>;
namespace fs = std::filesystem;

/// A temporary working directory that holds the given files.
class Workspace {
public:
    Workspace(std::initializer_list<std::pair<fs::path, std::string_view>> files) {
        REQUIRE(mkdtemp(folder_.data()));
        fs::current_path(folder_);
        for (const auto& [path, text] : files) {
            fs::create_directories(fs::absolute(path).parent_path());
            std::ofstream(path) << text;
        }
    }
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace() {
        fs::current_path(previous_);
        fs::remove_all(folder_);
    }

private:
    fs::path previous_ = fs::current_path();
    std::string folder_ = fs::temp_directory_path() / "jhorn-XXXXXX";
};

std::string fileOf(Sources& sources, std::string_view name) {
    const ast::CompilationUnit* unit = sources.unitDeclaring(name);
    return unit ? sources.file(unit->file).path : "";
}

std::string entryOf(Paths paths, std::string entry = "") {
    const Compilation compilation = compile({.paths = std::move(paths), .entry = std::move(entry)});
    return compilation.usesHarness ? compilation.assumptions.front() : compilation.entryClass;
}

} // namespace

TEST_CASE("a folder's files are parsed only when a class of theirs is asked for") {
    const Workspace workspace{{"src/A.java", "class A {} class Extra {}"},
                              {"src/misplaced/Other.java", "package p . q; @X(Y.class) record B() {}"},
                              {"src/Broken.java", "class Broken { ? }"},
                              {"src/.hidden/C.java", "class C {}"}};
    Sources sources(Paths{"src"});
    CHECK(fileOf(sources, "Extra") == "src/A.java");
    CHECK(fileOf(sources, "p.q.B") == "src/misplaced/Other.java");
    CHECK(fileOf(sources, "C").empty());
    CHECK(sources.hasPackage("p"));
    CHECK_FALSE(sources.hasPackage("q"));
    CHECK(sources.mainCandidates().empty());
    CHECK(sources.files().size() == 2);
    CHECK_THROWS_WITH(sources.unitDeclaring("Broken"), Contains("src/Broken.java:1:16"));
}

TEST_CASE("a single file finds the classes of its source tree") {
    const Workspace workspace{{"src/p/q/A.java", "package p.q; class A {}"},
                              {"src/p/B.java", "package p; class B {} class WithB {}"},
                              {"src/p/Wrong.java", "package other; class Wrong {}"},
                              {"flat/C.java", "package r; class C {}"},
                              {"flat/D.java", "package r; class D {}"}};
    for (const char* given : {"src/p/q/A.java", "src/p/q"}) {
        Sources sources(Paths{given});
        CHECK(fileOf(sources, "p.B") == "src/p/B.java");
        CHECK(fileOf(sources, "p.WithB") == "src/p/B.java");
        CHECK(fileOf(sources, "p.Wrong").empty());
        CHECK(sources.givenUnits().size() == 1);
    }
    Sources flat(Paths{"flat/C.java"});
    CHECK(fileOf(flat, "r.D") == "flat/D.java");
    fs::current_path("src/p/q");
    Sources inside(Paths{"A.java"});
    CHECK(fileOf(inside, "p.B") == "../../p/B.java");
}

TEST_CASE("a project's tests are seen only from an entry among them, and a module may be named build") {
    const Workspace workspace{{"src/main/java/A.java", "class A {}"},
                              {"src/test/java/p/ATest.java", "package p; class ATest {}"},
                              {"src/test/java/Stub.java", "class Stub {}"},
                              {"target/generated-sources/x/Made.java", "class Made {}"},
                              {"build/src/main/java/B.java", "class B {}"}};
    Sources sources(Paths{"."});
    CHECK(sources.givenPaths() == Paths{"./build/src/main/java/B.java", "./src/main/java/A.java"});
    CHECK_FALSE(fileOf(sources, "Made").empty());
    sources.admitTestsFor("A.main");
    CHECK(fileOf(sources, "Stub").empty());
    sources.admitTestsFor("p.ATest.check");
    CHECK_FALSE(fileOf(sources, "Stub").empty());
}

TEST_CASE("a file that is reached through links finds its source tree") {
    const Workspace workspace{{"src/a/b/Main.java", "package a.b; class Main {}"},
                              {"src/a/b/Math.java", "package a.b; class Math {}"},
                              {"src/c/Far.java", "package c; class Far {}"}};
    fs::create_directory("only");
    fs::create_directory_symlink("src/a/b", "pkg");
    fs::create_directory_symlink("src/a", "up");
    fs::create_directory_symlink("../src/a", "only/a");
    fs::create_symlink("../src/a/b/Main.java", "only/Main.java");
    for (const char* given : {"pkg/Main.java", "up/b/Main.java", "only/Main.java", "only/a/b/Main.java",
                              "pkg/../b/Main.java", "pkg", "up", "only", "."}) {
        CAPTURE(given);
        Sources sources(Paths{given});
        for (const char* name : {"a.b.Main", "a.b.Math", "c.Far"}) CHECK(sources.unitDeclaring(name) != nullptr);
    }
}

TEST_CASE("a tree of links is a source tree too, and two trees must agree on a class") {
    const Workspace workspace{{"store/Main.java", "package a; class Main {}"},
                              {"store/Twice.java", "package a; class Twice {}"},
                              {"tree/a/Twice.java", "package a; class Twice { int other; }"},
                              {"tree/a/Math.java", "package a; class Math {}"}};
    fs::create_symlink("../../store/Main.java", "tree/a/Main.java");
    Sources sources(Paths{"tree/a/Main.java"});
    CHECK(fileOf(sources, "a.Math") == "tree/a/Math.java");
    CHECK_THROWS_WITH(sources.unitDeclaring("a.Twice"), Contains("is also declared in tree/a/Twice.java"));
}

TEST_CASE("a module is given wherever it lies, except among tests and resources") {
    const Workspace workspace{{"src/main/java/A.java", "class A {}"},
                              {"build/deep/sub/pom.xml", ""},
                              {"build/deep/sub/code/B.java", "class B {}"},
                              {"src/core/src/main/java/C.java", "class C {}"},
                              {"src/core/src/test/java/CTest.java", "class CTest {}"},
                              {"src/testkit/src/main/java/D.java", "class D {}"},
                              {"src/it/sample/src/main/java/Fixture.java", "class Fixture {}"},
                              {"src/main/resources/sample/src/main/java/Fixture.java", "class Fixture {}"},
                              {"target/test-classes/sample/src/main/java/Fixture.java", "class Fixture {}"}};
    Sources sources(Paths{"."});
    CHECK(sources.givenPaths() == Paths{"./build/deep/sub/code/B.java", "./src/core/src/main/java/C.java",
                                        "./src/main/java/A.java", "./src/testkit/src/main/java/D.java"});
    CHECK(fileOf(sources, "Fixture").empty());
}

TEST_CASE("generated code is found wherever its packages begin") {
    const Workspace workspace{{"src/main/java/A.java", "class A {}"},
                              {"target/generated-sources/a/test/Direct.java", "package a.test; class Direct {}"},
                              {"target/generated-sources/antlr/Flat.java", "package b; class Flat {}"},
                              {"build/generated/source/proto/main/java/c/Deep.java", "package c; class Deep {}"},
                              {"src/main/generated/d/Kept.java", "package d; class Kept {}"},
                              {"src/main/java-templates/e/Filled.java", "package e; class Filled { ${x} }"},
                              {"target/generated-sources/java-templates/e/Filled.java", "package e; class Filled {}"},
                              {"target/generated-test-sources/x/f/Stub.java", "package f; class Stub {}"},
                              {"target/other/g/Latin.java", "package g; class Latin {} // \xe9"}};
    Sources sources(Paths{"."});
    for (const char* name : {"a.test.Direct", "b.Flat", "c.Deep", "d.Kept", "e.Filled"})
        CHECK_MESSAGE(sources.unitDeclaring(name) != nullptr, name);
    CHECK(fileOf(sources, "f.Stub").empty());
    CHECK_THROWS_WITH(sources.unitDeclaring("g.Latin"), Contains("Latin.java:1:"));
}

TEST_CASE("an entry among the tests sees those of its own module alone") {
    const Workspace workspace{{"one/src/main/java/A.java", "class A {}"},
                              {"one/src/test/java/A.java", "class A {}"},
                              {"one/src/test/java/p/Math.java", "package p; class Math {}"},
                              {"two/src/main/java/B.java", "class B {}"},
                              {"two/src/test/java/p/Main.java", "package p; class Main {}"},
                              {"two/src/testFixtures/java/p/Own.java", "package p; class Own {}"}};
    Sources sources(Paths{"."});
    sources.admitTestsFor("A");
    sources.admitTestsFor("p.Main");
    CHECK_FALSE(fileOf(sources, "p.Own").empty());
    CHECK(fileOf(sources, "p.Math").empty());
}

TEST_CASE("given files replace models, but not Verifier") {
    const Workspace workspace{{"Math.java", "package java.lang; class Math {}"},
                              {"Verifier.java", "package org.sosy_lab.sv_benchmarks; class Verifier {}"}};
    Sources sources(Paths{"."});
    CHECK(fileOf(sources, "java.lang.Math") == "./Math.java");
    CHECK(fileOf(sources, "java.lang.String") == "java/lang/String.java");
    CHECK(fileOf(sources, "org.sosy_lab.sv_benchmarks.Verifier") == "org/sosy_lab/sv_benchmarks/Verifier.java");
    CHECK(sources.givenUnits().size() == 1);
}

TEST_CASE("a file given twice counts once, but a class may not be in two files") {
    const Workspace workspace{{"a/A.java", "class A {}"}, {"b/A.java", "class A {}"}};
    CHECK(Sources(Paths{"a", "b/../a/A.java"}).givenUnits().size() == 1);
    CHECK_THROWS_WITH(Sources(Paths{"a", "b"}).unitDeclaring("A"), Contains("is also declared in a/A.java"));
}

TEST_CASE("a bad path is refused by name") {
    const Workspace workspace{{"A.class", ""}, {"a.jar", ""}, {"notes/a.txt", ""}, {"Huge.java", ""}};
    fs::resize_file("Huge.java", (maxFileMebibytes << 20) + 1);
    for (const auto& [path, cause] : {std::pair{"A.java", "A.java: error: there is no such file"},
                                      {"", "a path is empty"},
                                      {"A.class", "A.class: error: jhorn reads source"},
                                      {"a.jar", "a.jar: error: jhorn reads source"},
                                      {"notes", "notes: error: this folder holds no .java file"},
                                      {"notes/a.txt", "is not a .java file"},
                                      {"Huge.java", "larger than the limit of 16 MiB"}}) {
        CHECK_THROWS_WITH_AS(Sources(Paths{path}), Contains(cause), ir::InputError);
    }
}

TEST_CASE("the entry is the one named, else the one main, else any client") {
    const Workspace workspace{
        {"one/A.java", "package p; class A { public static void main(String... a) {} } class Heir extends A {}"},
        {"two/B.java", "class B { static class In { static void main(String a[]) {} } }"},
        {"none/C.java", "public class C { void main() {} public static class In {} } class D {}"},
        {"Empty.java", "// nothing"}};
    CHECK(entryOf({"one", "none"}) == "p.A");
    CHECK(entryOf({"two"}) == "B$In");
    CHECK(entryOf({"one", "two"}, "p.A.main") == "p.A");
    CHECK(entryOf({"one", "two"}, "Heir") == "p.Heir");
    CHECK(entryOf({"one", "two"}, "In.main") == "B$In");
    CHECK(entryOf({"none"}).find("methods of C, C.In, in any order") != std::string::npos);
    CHECK(entryOf({"one", "none"}, "D").find("methods of D, in any order") != std::string::npos);
    CHECK(entryOf({"none"}, "C.main").starts_with("C.main is called once"));

    CHECK_THROWS_WITH(entryOf({"one", "two"}), Contains("main method: B.In, p.A; choose one with --entry p.A"));
    CHECK_THROWS_WITH(entryOf({"two", "none"}, "In"), Contains("could mean B.In, C.In"));
    CHECK_THROWS_WITH(entryOf({"none"}, "X.f"), Contains("names no class of the given files, which have C, C.In, D"));
    CHECK_THROWS_WITH(entryOf({"none"}, "C.f"), Contains("C has no method 'f'; it has main"));
    CHECK_THROWS_WITH(entryOf({"Empty.java"}), Contains("there is no class to check in Empty.java"));
}
