import java.util.function.Supplier;

/** A lambda is one object if it captures nothing, and javac decides what it captures. */
public class LambdaIdentity {
    static class Holder {
        final Object held;

        Holder(Supplier<Object> held) {
            this.held = held;
        }
    }

    static class Early extends Holder {
        Early() {
            super(() -> new Object() {});
        }
    }

    static void show(String name, Supplier<Object> make) {
        System.out.println(name + " " + (make.get() == make.get()));
    }

    void withThis() {
        class Local {}
        record Point() {}
        show("creates a local class", () -> (Supplier<Object>) () -> new Local());
        show("refers to its constructor", () -> (Supplier<Object>) Local::new);
        show("creates a record", () -> (Supplier<Object>) Point::new);
        show("creates an anonymous class", () -> (Supplier<Object>) () -> new Object() {});
    }

    static void withoutThis(int number) {
        class Plain {
            Object again() {
                return (Supplier<Object>) () -> new Plain();
            }
        }
        class Capturing {
            int value = number;
        }
        show("creates a plain class", () -> (Supplier<Object>) () -> new Plain());
        show("creates its own class", () -> new Plain().again());
        show("creates a capturing class", () -> (Supplier<Object>) () -> new Capturing());
        show("extends one", () -> (Runnable) () -> { class Heir extends Capturing {} });
        show("declares one", () -> (Runnable) () -> { class Unused { int value = number; } });
    }

    public static void main(String[] args) {
        new LambdaIdentity().withThis();
        withoutThis(1);
        show("before super", () -> new Early().held);
    }
}
