public class InitializationOrder {
    static int say(String text) {
        System.out.println(text);
        return text.length();
    }

    static int first = say("main class");

    interface Plain {
        int P = say("Plain");
    }

    interface Root {
        int R = say("Root");

        default void root() {}
    }

    interface Middle extends Root {
        int M = say("Middle");
    }

    interface Rich extends Plain {
        int D = say("Rich");

        default void rich() {}
    }

    static class Base {
        static final int CONSTANT = 4;
        static int inherited = say("Base");

        static void inheritedMethod() {}
    }

    static class Derived extends Base implements Middle, Rich {
        static {
            say("Derived");
        }

        Derived(int unused) {}
    }

    static class Ping {
        static int value = Pong.value + 1;
    }

    static class Pong {
        static int value = Ping.value + 10;
    }

    static class Early {
        static Early only = new Early();
        static int size = 5;
        final int seen = size;
    }

    static class Parent {
        static Child child = new Child();

        static {
            say("Parent sees " + Child.level);
        }
    }

    static class Child extends Parent {
        static int level = say("Child");
    }

    static class Stored {
        static int value = say("Stored");

        static void call(int unused) {}
    }

    static class Called extends Stored {
        static {
            say("Called");
        }

        static void own(int unused) {}
    }

    static class Lazy {
        static int value = say("Lazy");
    }

    interface Action {
        int A = say("Action");

        void run();

        default void twice() {}
    }

    public static void main(String[] args) {
        say("start " + Derived.CONSTANT);
        Object array = new Derived[1];
        say("array " + (array instanceof Derived) + " " + (Derived) null + " " + Derived.class.getSimpleName());
        Derived.inheritedMethod();
        say("inherited " + Derived.inherited);
        new Derived(say("argument"));
        say("interface " + Middle.M + Derived.P);
        say(Ping.value + " " + Pong.value + " " + Early.only.seen);
        say("child " + Child.level);
        Stored.value = say("value first");
        Called.own(say("argument first"));
        for (int i = 0; i < 3; i++) {
            say("round " + i);
            if (i > 0) Lazy.value++;
        }
        say("lazy " + Lazy.value);
        Action action = () -> say("ran");
        action.run();
    }
}
