import java.util.function.Supplier;

public class LocalClassNames {
    static class Named {
        Named(Object... others) {
            for (Object other : others) show(other);
            show(this);
        }

        void with(Object first, Object second) {}
    }

    enum Kind {
        PLAIN,
        SPECIAL {};

        static final Object EXTRA = new Object() {};
    }

    static void show(Object value) { System.out.println(value.getClass().getName()); }

    static Object same(Object value) { return value; }

    static Object neverCalled() {
        class Local {}
        return new Object() {};
    }

    static final Object FIELD = new Object() {};

    public static void main(String[] args) {
        class Local {}
        show(new Local());
        show(later());
        show(FIELD);
        new Named(new Named() {}) {};
        new Named(same(new Named() {})) {};
        new Named() {}.with(same(new Named() {}), new Named() {});
        new Named((new Named() {}), new Named() {}) {};
        new Named() {}.with((new Named() {}), new Named() {});
        new Named(same(new Named() {}), (new Named() {}), same(new Named() {}));
        Supplier<Object> make = () -> new Named() {
            final Object inner = new Named() {};
        };
        make.get();
        for (int i = 0; i < 1; i++, new Named() {}) new Named() {};
        show(Kind.SPECIAL);
        show(Kind.EXTRA);
    }

    static Object later() { return new Object() {}; }
}
