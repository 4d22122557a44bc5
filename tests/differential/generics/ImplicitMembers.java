import java.util.function.Supplier;

public class ImplicitMembers {
    static class Loud {
        final String name;

        Loud(String name) { this.name = name; }

        @Override
        public boolean equals(Object other) {
            System.out.println("equals " + name);
            return true;
        }

        @Override
        public int hashCode() {
            System.out.println("hashCode " + name);
            return name.length();
        }

        @Override
        public String toString() {
            System.out.println("toString " + name);
            return name;
        }
    }

    record Three<T>(Loud first, T second, Loud third) {}

    record Values(int values, String... valueOf) {}

    enum Eager {
        FIRST,
        LAST;

        Eager() {
            try {
                System.out.println(values().length);
            } catch (NullPointerException e) {
                System.out.println("no values yet for " + this);
            }
        }
    }

    static class Base {
        Base(Supplier<String> early) { System.out.println(early.get() + " " + describe()); }

        String describe() { return "base"; }
    }

    String label = "outer";

    class Inner extends Base {
        Inner(int count) { super(() -> label + count); }

        @Override
        String describe() { return label; }
    }

    public static void main(String[] args) {
        var three = new Three<>(new Loud("a"), new Loud("bb"), new Loud("ccc"));
        System.out.println(three.equals(new Three<>(new Loud("x"), new Loud("y"), new Loud("z"))));
        System.out.println(three.hashCode());
        System.out.println(three);
        System.out.println(new Values(1, "a", "b").valueOf().length + new Values(2).values());
        System.out.println(Eager.values().length);

        new ImplicitMembers().new Inner(1);
        String captured = args.length == 0 ? "captured" : "";
        new Base(() -> captured) {
            @Override
            String describe() { return captured; }
        };
    }
}
