public class InitializationShortcuts {
    static int say(String text) {
        System.out.println(text);
        return text.length();
    }

    static class Top {
        static int made = say("Top");
        static Bottom early = new Bottom();

        static {
            say("Top done");
        }
    }

    static class Middle extends Top {
        static void touch() {}
    }

    static class Bottom extends Middle {
        static int own = say("Bottom sees " + made);
    }

    static class Outer {
        static int value = say("Outer");

        static class Nested {
            static int read() {
                say("Nested");
                Runnable later = () -> say("lambda " + value);
                say("made");
                later.run();
                return value;
            }
        }
    }

    interface Late {
        int VALUE = say("Late");

        default void use() {
            say("default");
            Runnable inner = () -> say("inner " + VALUE);
            inner.run();
        }
    }

    static class Hasty {
        static {
            new Heir().use();
        }
    }

    static class Heir extends Hasty implements Late {}

    interface Marker {
        int VALUE = say("Marker");

        static void touch() {
            say("touched");
        }
    }

    static Runnable plain() {
        return () -> {};
    }

    static Runnable capturing(int n) {
        return () -> say("" + n);
    }

    Runnable ignoringThis() {
        return () -> {};
    }

    public static void main(String[] args) {
        Middle.touch();
        Outer.Nested.read();
        new Heir();
        Marker.touch();
        InitializationShortcuts self = new InitializationShortcuts();
        say((plain() == plain()) + " " + (capturing(1) == capturing(1)) + " " + (self.ignoringThis() == self.ignoringThis()));
    }
}
