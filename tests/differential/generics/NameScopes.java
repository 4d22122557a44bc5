import static java.lang.Integer.MAX_VALUE;
import static java.lang.Math.*;

import java.util.function.Supplier;

public class NameScopes {
    static String x = "outer";
    static String s = "field";

    static class Secretive {
        private String x = "private";
        private String name() { return "private"; }
    }

    static class Open {
        String x = "inherited";
        static class Nested { String from = "Open"; }
    }

    static class Nested { String from = "top"; }

    static String name() { return "outer"; }

    static class First extends Secretive {
        String show() { return x + " " + name() + " " + new Nested().from; }
    }

    static class Second extends Open {
        String x = "own";
        String show() { return x + " " + super.x + " " + ((Open) this).x + " " + new Nested().from; }
    }

    static class Tree<T> {
        T label;

        class Node {
            T read() { return label; }
        }

        class Pair<U> extends Node {
            U extra;
            Pair(U extra) { this.extra = extra; }
        }
    }

    static class Outside extends Tree<String>.Node {
        Outside(Tree<String> tree) { tree.super(); }
    }

    static int max(int a) { return -a; }

    static String flow(Object o) {
        if (o instanceof String s && s.isEmpty()) return "empty";
        String before = s;
        if (!(o instanceof String s)) return before;
        return before + " " + s;
    }

    static String captured(int a, int b) {
        class Base {
            int first() { return a; }
            Base again() { return new Base(); }
        }
        class Derived extends Base {
            class Deep {
                Supplier<Integer> sum() { return () -> first() + b + new Derived().again().first(); }
            }
        }
        Supplier<Derived> make = Derived::new;
        var anonymous = new Open() {
            int extra = make.get().new Deep().sum().get();
        };
        String x = "local";
        return anonymous.extra + " " + new Open() { String get() { return x; } }.get() + " " + new Object() { String get() { return x; } }.get();
    }

    public static void main(String[] args) {
        System.out.println(new First().show() + ", " + new Second().show());
        System.out.println(flow("") + ", " + flow(1) + ", " + flow("bound"));
        System.out.println(max(1) + " " + min(1, 2L) + " " + abs(-MAX_VALUE) + " " + java.lang.Math.max(1, 2));
        System.out.println(captured(1, 10));

        Tree<String> tree = new Tree<>();
        tree.label = "leaf";
        Tree<String>.Pair<Integer> pair = tree.new Pair<>(2);
        System.out.println(pair.read().length() + pair.extra + " " + new Outside(tree).read().charAt(0));

        String String = "a variable";
        System.out.println(String.length());
    }
}
