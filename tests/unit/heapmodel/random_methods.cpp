#include "random_methods.hpp"

#include <fmt/format.h>

namespace jhorn::heapmodel::contracts {
namespace {

/// Each draw is a statement of its own, so that every compiler makes the same text from a seed.
class Writer {
public:
    Writer(std::mt19937& random, int method) : random_(random), method_(method) {}

    std::string statements(int depth) {
        std::string text;
        for (int count = depth == 0 ? 2 + below(4) : 1 + below(3); count > 0; --count) text += statement(depth) + " ";
        return text;
    }
    /// Puts what the method has read where a contract must speak of it.
    std::string ending() { return fill("if (W != null) { seen = W.key; last = W.L; } return E;"); }

private:
    std::string node() { return fill(oneOf({"V", "V", "V", "V.L", "V.L", "null", "new Node()", "last"})); }
    int below(int limit) { return static_cast<int>(random_() % limit); }
    std::string_view oneOf(std::initializer_list<std::string_view> choices) {
        return choices.begin()[below(static_cast<int>(choices.size()))];
    }

    /// Capitals that stand alone are holes: a variable, a link, an expression, a number, a condition, a body, a method.
    std::string fill(std::string_view pattern, int depth = 0) {
        std::string text;
        const std::string_view walker = oneOf({"a", "b", "c"});
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            const bool isHole = i + 1 == pattern.size() || pattern[i + 1] < 'a' || pattern[i + 1] > 'z';
            switch (isHole ? pattern[i] : ' ') {
            case 'W': text += walker; break;
            case 'V': text += oneOf({"a", "b", "c"}); break;
            case 'L': text += oneOf({"next", "next", "other"}); break;
            case 'E': text += node(); break;
            case 'I': text += fill(oneOf({"n", "n - 1", "0", "2", "V.key", "V.key + n"})); break;
            case 'C':
                text += fill(oneOf({"V == null", "V != null", "V.L != null", "V == V", "I < I", "I == I", "V.L == V"}));
                break;
            case 'B': text += statements(depth + 1); break;
            case 'M': text += fmt::format("m{}", below(method_ + 1)); break;
            case 'S': text += fmt::format("m{}", method_); break;
            case 'K': text += fmt::format("k{}", depth); break;
            default: text += pattern[i];
            }
        }
        return text;
    }

    std::string statement(int depth) {
        if (depth < 2 && below(5) < 2)
            return fill(
                oneOf({"if (C) { B}", "if (C) { B} else { B}", "if (W != null) { B}", "for (; W != null; W = W.L) { B}",
                       "for (int K = 0; K < I; K++) { B}", "while (W != null && W.next != null) { W = W.next; B}",
                       "for (int K = 0; K < n; K++) { c = b; b = a; a = E; if (K > 4) { B} }",
                       "for (Node K = W; K != null; K = K.next) { K.key = I; if (C) K.other = E; }",
                       "try { c = M(E, E, all, I); } catch (Stop K) { B}"}),
                depth);
        return fill(oneOf({"V = E;", "V = E;", "V.L = E;", "V.L = E;", "if (W != null) W.L = E;", "V.key = I;",
                           "n = I;", "V.item = new Item();", "V.item = null;", "n += V.item.weight;", "last = E;",
                           "all[I] = E;", "V = all[I];", "V = M(E, E, all, I);",
                           "if (W != null) c = S(W.L, V, all, n - 1);", "if (C) return E;", "if (C) throw stop;"}));
    }

    std::mt19937& random_;
    int method_;
};

} // namespace

std::string randomMethods(std::mt19937& random, int count) {
    std::string text = R"(class Methods {
static class Item { int weight; }
static class Node { int key; Node next, other; Item item; }
static class Stop extends RuntimeException {}
static Node last;
static int seen;
static Stop stop;
)";
    for (int method = 0; method < count; ++method) {
        Writer writer(random, method);
        text += fmt::format("static Node m{}(Node a, Node b, Node[] all, int n) {{ Node c = a; ", method);
        text += writer.statements(0);
        text += writer.ending() + " }\n";
    }
    return text + "}\n";
}

} // namespace jhorn::heapmodel::contracts
