#include "frontend/syntax/embedded_models.hpp"
#include "frontend/syntax/large_stack.hpp"
#include "frontend/syntax/limits.hpp"
#include "frontend/syntax/sources.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace {

using namespace jhorn;
using namespace jhorn::frontend;

/// The first line of the error in a file, without the file's name; empty if it parses.
std::string errorIn(std::string text) {
    std::string error;
    onLargeStack([&] {
        try {
            Sources().add({"T.java", std::move(text)});
        } catch (const ir::InputError& failure) {
            error = failure.what();
            error = error.substr(0, error.find('\n')).substr(std::string_view("T.java:").size());
        }
    });
    return error;
}

/// The statements begin line 2.
std::string errorInBody(std::string_view statements) {
    return errorIn(fmt::format("class T {{ void f() {{\n{}\n}} }}", statements));
}

/// The text with braces around each operation.
std::string grouped(const ast::Expression& expression, std::string_view text) {
    std::vector<const ast::Expression*> parts;
    const auto& node = expression.node;
    if (const auto* it = std::get_if<ast::Binary>(&node)) parts = {it->left.get(), it->right.get()};
    if (const auto* it = std::get_if<ast::Assignment>(&node)) parts = {it->target.get(), it->value.get()};
    if (const auto* it = std::get_if<ast::Unary>(&node)) parts = {it->operand.get()};
    if (const auto* it = std::get_if<ast::Cast>(&node)) parts = {it->operand.get()};
    if (const auto* it = std::get_if<ast::InstanceOf>(&node)) parts = {it->operand.get()};
    if (const auto* it = std::get_if<ast::Lambda>(&node)) parts = {it->value.get()};
    if (const auto* it = std::get_if<ast::Conditional>(&node)) {
        parts = {it->condition.get(), it->whenTrue.get(), it->whenFalse.get()};
    }
    if (const auto* it = std::get_if<ast::Call>(&node)) {
        for (const ast::Expression& argument : it->arguments) parts.push_back(&argument);
    }
    std::string result;
    std::size_t done = expression.extent.begin;
    for (const ast::Expression* part : parts) {
        result += std::string(text.substr(done, part->extent.begin - done)) + grouped(*part, text);
        done = part->extent.end;
    }
    result += text.substr(done, expression.extent.end - done);
    return parts.empty() ? result : '{' + result + '}';
}

std::string grouped(std::string_view expression) {
    const std::string text = fmt::format("class T {{ Object x = {}; }}", expression);
    Sources sources;
    const ast::CompilationUnit& unit = sources.add({"T.java", text});
    return grouped(*std::get<ast::Variables>(unit.classes[0].state[0]).declarators[0].initializer, text);
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    while (times-- > 0) result += text;
    return result;
}

/// Reads every deferred part.
std::string summary(const ast::ClassDeclaration& declaration) {
    std::string text;
    for (const ast::Method& method : declaration.methods) {
        const ast::MethodDefinition& definition = method.definition.get();
        text += fmt::format("{} {} {} {} {} {}\n", method.name.text, method.name.position.line,
                            static_cast<int>(method.kind), definition.modifiers.bits, definition.parameters.size(),
                            method.hasBody ? definition.body.get().statements.size() + 1 : 0);
    }
    for (const auto& part : declaration.state) {
        const auto* initializer = std::get_if<ast::Initializer>(&part);
        text += initializer ? fmt::format("{}\n", initializer->body.get().statements.size()) : "fields\n";
    }
    for (const ast::ClassDeclaration& member : declaration.classes) text += summary(member);
    return text;
}

void checkDeferringChangesNothing(std::string_view text) {
    Sources sources;
    const auto& whole = sources.add({"T.java", std::string(text)});
    const auto& deferred = sources.add({"T.java", std::string(text), ir::Origin::Library});
    CHECK(summary(deferred.classes.at(0)) == summary(whole.classes.at(0)));
}

} // namespace

TEST_CASE("operators group by precedence and associativity") {
    CHECK(grouped("a - b - c * d % e") == "{{a - b} - {{c * d} % e}}");
    CHECK(grouped("a || b && c | d ^ e & f == g < h << i + j") ==
          "{a || {b && {c | {d ^ {e & {f == {g < {h << {i + j}}}}}}}}}");
    CHECK(grouped("a = b += c ? d : e ? f : g") == "{a = {b += {c ? d : {e ? f : g}}}}");
    CHECK(grouped("a + b instanceof C c && !d++") == "{{{a + b} instanceof C c} && {!{d++}}}");
    CHECK(grouped("a ? x -> x + 1 : y -> z -> y = z") == "{a ? {x -> {x + 1}} : {y -> {z -> {y = z}}}}");
    CHECK(grouped("a >>>= b >> c >= d") == "{a >>>= {{b >> c} >= d}}");
}

TEST_CASE("casts, lambdas and type arguments are told from what looks like them") {
    CHECK(grouped("(a) - b * c") == "{(a) - {b * c}}");
    CHECK(grouped("(int) - b * c") == "{{(int) {- b}} * c}");
    CHECK(grouped("(A & B<C>) d + e") == "{{(A & B<C>) d} + e}");
    CHECK(grouped("(a & b) + c") == "{({a & b}) + c}");
    CHECK(grouped("(A<B<C>>[]) (d)") == "{(A<B<C>>[]) (d)}");
    CHECK(grouped("(F) (a, b) -> a - b") == "{(F) {(a, b) -> {a - b}}}");
    CHECK(grouped("f(a < b, c > d)") == "{f({a < b}, {c > d})}");
    CHECK(grouped("f(a < b, c < d, E<F>::g)") == "{f({a < b}, {c < d}, E<F>::g)}");
}

TEST_CASE("the rare corners of the grammar parse") {
    for (const char* text : {
             "",
             "@Deprecated package a.b;",
             "import a.*; import static a.B.*; import static a.B.c; ;;",
             "@A open module a.open { requires transitive static b; requires transitive; exports c to d, to; }",
             "module a { opens e; uses f.G; provides f.G with h.I, j.with; }",
             "@interface A { int x() default 1; String[] y() default {\"a\", }; B z()[] default {@B(c = {}), }; }",
             "enum E { , ; }",
             "enum E { @A X, Y(1) { void f() {} }, ; E() {} <T> E(T t) {} }",
             "sealed interface S<T> permits A, b.B {} non-sealed class A implements S<A> {}",
             "record R<T>(@A T first, int... rest) implements I { R {} static int record; }",
             "class T { int f(T this, int a[])[] throws @A E, F; class I { I(T T.this) { T.this.super(); } } }",
             "class T { <A extends B & C<? super D[]>> @E F f(java.util.@A List<@B ? extends G> @C [] @D ... g) {} }",
             "class T { T() { <A>this(); } Object o = outer.new <A> @B I<>() {}, p = new int @A [1] @B [] []; }",
             "class T { Object[] o = {int[].class, void.class, a.B[]::new, @A B::c, T.super::<A>f, A<B>.C::new}; }",
             "class T { int sealed, permits, when, module, to, non; int x = non-sealed; }\x1A",
         }) {
        CHECK_MESSAGE(errorIn(text).empty(), text, ": ", errorIn(text));
    }
    for (const char* text : {
             "yield = 1; yield++; yield[0] = 1; yield.f(); record.f(); var var = 1; when: for (;;) break when;",
             "x = switch (y) { case 1: yield (1); case 2: yield -1; case 3: yield ++z; default: yield () -> 1; };",
             "switch (x) { case a ? b : c -> f(); case (d) -> g(); case E, F -> y = z -> 1; case null, default -> {} }",
             "switch (x) { case L<?> l: y = z -> 1; case R(var a, S(int b)) when c: case T record when (d): default: }",
             "switch (x) { case final A when when when -> throw e; case B b when f(c -> d) -> switch (y) {}; }",
             "try (a; this.b; final var c = d;) {} catch (final A | B e) {} finally {}",
             "final class A {} record B() {} enum C {} interface D {} @E int f; a.B<C>.D[] g; int.class.f();",
             "for (final int a[] : b) for (c = 1, d++; ; e--, f()) do ; while (g); synchronized (h) {} assert i : j;",
         }) {
        CHECK_MESSAGE(errorInBody(text).empty(), text, ": ", errorInBody(text));
    }
}

TEST_CASE("a syntax error says where and why") {
    CHECK(errorInBody("int x = 1\nint y;") == "2:10: error: expected ';' but found 'int'");
    CHECK(errorInBody("x = ;") == "2:5: error: expected an expression but found ';'");
    CHECK(errorInBody("f(a b);") == "2:5: error: expected ',' or ')' but found 'b'");
    CHECK(errorInBody("int class = 1;") == "2:5: error: expected a name but found 'class'");
    CHECK(errorInBody("if (a) b(); c(); else d();") == "2:18: error: 'else' without 'if'");
    CHECK(errorInBody("if (a) {") == "3:4: error: the file ends before the '{' of line 1 is closed");
    CHECK(errorInBody("public void g() {}") == "2:1: error: expected a statement or '}' but found 'public'");
    CHECK(errorInBody("}") == "3:3: error: expected a class, interface, enum or record but found '}'");
    CHECK(errorInBody("a + b;") == "2:1: error: this is not a statement: its value would be thrown away");
    CHECK(errorInBody("f() = 1;") == "2:5: error: '=' needs a variable, a field or an array element");
    CHECK(errorInBody("x = int;") == "2:5: error: expected an expression but found a type");
    CHECK(errorInBody("x = this();") == "2:5: error: a call of 'this' or 'super' must be a statement of its own");
    CHECK(errorInBody("try {}") == "2:1: error: a 'try' needs a 'catch', a 'finally' or a resource");
    CHECK(errorInBody("x = new int[][1];") == "2:15: error: a length cannot follow an empty '[]'");
    CHECK(errorIn("class T { f() {} }") == "1:11: error: this method needs a result type, or 'void'");
    CHECK(errorIn("class T { native void f() {} }") == "1:23: error: an abstract or native method has no body");
    CHECK(errorIn("class T { static T() {} }") == "1:18: error: a constructor cannot be static");
    CHECK(errorIn("record R(int wait) {}") == "1:10: error: a component cannot have the name of a method of Object");
    CHECK(errorIn("class T {} class T {}") == "1:18: error: class T is declared twice");
}

TEST_CASE("a malformed token says where and why") {
    CHECK(errorInBody("s = \"a;") == "2:5: error: this string is not closed on its line");
    CHECK(errorInBody("/*/") == "2:1: error: this comment is never closed");
    CHECK(errorInBody("s = \u201Ca\u201D;") == "2:5: error: the character '\u201C' U+201C cannot stand here");
    CHECK(errorInBody("a\u00A0= 1;") == "2:2: error: the character '\u00A0' U+00A0 cannot stand here");
    CHECK(errorInBody("// caf\xE9") == "2:7: error: the file is not UTF-8 (byte 0xE9); save it as UTF-8");
    CHECK(errorInBody(R"(// C:\users)").starts_with(R"(2:6: error: \u must be followed by four)"));
    for (const char* literal : {"2147483648",
                                "-2147483649",
                                "-(2147483648)",
                                "1 - 2147483648",
                                "0x1FFFFFFFF",
                                "9223372036854775808L",
                                "09",
                                "0b2",
                                "0x",
                                "1_",
                                "0x_1",
                                "1_.0",
                                "1e",
                                "1.2.3",
                                "0x1.8",
                                "1e39f",
                                "1e-46f",
                                "1e309",
                                "1e-325",
                                "1x",
                                "''",
                                "'ab'",
                                R"("\q")",
                                R"("""a""")"}) {
        CHECK_MESSAGE(errorInBody(fmt::format("x = {};", literal)).starts_with("2:"), literal);
    }
}

TEST_CASE("places do not depend on line ends, a byte-order mark, or the width of characters in bytes") {
    for (const char* end : {"\n", "\r\n", "\r"}) {
        CHECK(errorIn(fmt::format("\uFEFFclass T {{ // a{0}{0}\tint \u00E9\u5909\U0001D465 = #; }}", end)) ==
              "3:12: error: the character '#' U+0023 cannot stand here");
    }
    CHECK(errorIn(R"(class T { // \u000A int \uu0061 = #; })").starts_with("1:35:"));
}

TEST_CASE("nesting up to the limit parses, and beyond it is refused") {
    struct Shape {
        std::string_view before, opening, middle, closing, after;
        std::size_t levels = 1;
    };
    for (const Shape& shape : {
             Shape{"x = ", "(", "1", ")", ";"},
             Shape{"x = ", "1 + ", "1", "", ";"},
             Shape{"x = ", "- ", "1", "", ";"},
             Shape{"", "x = ", "1", "", ";"},
             Shape{"x = ", "a -> ", "1", "", ";"},
             Shape{"x = ", "a[", "1", "]", ";", 2},
             Shape{"x", "", "", ".f()", ";"},
             Shape{"", "if (a) f(); else ", ";", "", ""},
             Shape{"", "{", "", "}", ""},
             Shape{"", "A<", "B", ">", " x;"},
             Shape{"", "class A {", "", "}", ""},
             Shape{"int[] x = ", "{", "", "}", ";"},
             Shape{"x = ", "new A() { int y = ", "1", ";}", ";", 2},
         }) {
        const auto nested = [&](std::size_t depth) {
            return errorInBody(fmt::format("{}{}{}{}{}", shape.before, repeated(shape.opening, depth / shape.levels),
                                           shape.middle, repeated(shape.closing, depth / shape.levels), shape.after));
        };
        CAPTURE(shape.opening);
        CHECK(nested(maxNesting - 10).empty());
        CHECK(nested(maxNesting + 10).find("nested more than 10000 levels") != std::string::npos);
    }
    CHECK(errorInBody("x = " + repeated("!", 100 * maxNesting)).find("nested more than") != std::string::npos);
    CHECK(errorInBody("int" + repeated("[]", 256) + " x;") == "2:1: error: an array has at most 255 dimensions");
}

TEST_CASE("a library's methods are read later, and are the same") {
    checkDeferringChangesNothing(R"(@A({1}) class T {
        static { a(); } { b(); } int[] c = {1}; Runnable d = () -> { e(); }, f = new R() { void g() { h(); } };
        @A(x = {1}) T() throws E { String s = "}\"" + '}' + """
            }"""; /* } */ // }
        }
        enum U { V { void i() { j(); } }, W(new int[] {}); void k() { l(); } }
        @interface X { int[] y() default {1}; }
        record Y(int z) { Y { m(); } @A(1) int p; } record Q<R>(R r) { @b.A(1) static {} native void s(); }
        interface Z { default void n() { class L {} o(); } } })");
    for (const EmbeddedModel& model : embeddedModels()) {
        CAPTURE(model.path);
        checkDeferringChangesNothing(model.text);
    }

    Sources sources;
    const auto& unit = sources.add({"T.java", "class T {\nvoid f() { ? } }", ir::Origin::Library});
    CHECK_THROWS_WITH((void)unit.classes[0].methods[0].definition.get().body.get(), doctest::Contains("T.java:2:12"));
}

TEST_CASE("an exception leaves the large stack") {
    CHECK_THROWS_AS(onLargeStack([] { onLargeStack([] { throw std::out_of_range(""); }); }), std::out_of_range);
}
