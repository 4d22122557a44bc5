public class FailedInitialization {
    static int zero;
    static Leaky leaked;

    static class Broken {
        static int value = 1 / zero;
    }

    static class Heir extends Broken {
        static int own = 2;
    }

    static class Fatal {
        static {
            if (zero == 0) throw new Error("as it is");
        }

        static void touch() {}
    }

    static class Leaky {
        static int count = 3;

        static {
            leaked = new Leaky();
            count /= zero;
        }

        int count() {
            return count;
        }
    }

    static class Last {
        static int[] cells = new int[zero - 1];
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("done");
        } catch (ExceptionInInitializerError e) {
            System.out.println("initializer: " + e.getCause() + " " + e.getMessage());
        } catch (Error e) {
            System.out.println(e.getClass().getName());
        }
    }

    public static void main(String[] args) {
        for (int round = 0; round < 2; round++) {
            attempt(() -> Broken.value++);
            attempt(() -> Heir.own++);
            attempt(() -> Fatal.touch());
            attempt(() -> new Leaky());
            attempt(() -> leaked.count());
        }
        System.out.println(Last.cells.length);
    }
}
