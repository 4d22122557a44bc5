import java.util.ArrayList;
import java.util.List;

/** A lambda that captures nothing is one object for each copy of a `finally` block. */
public class LambdasInFinally {
    static final List<Runnable> SEEN = new ArrayList<>();

    static void note(Runnable lambda) {
        if (!SEEN.contains(lambda)) SEEN.add(lambda);
        System.out.print(SEEN.indexOf(lambda) + " ");
    }

    static int ways(int way) {
        for (int round = 0; round < 1; round++) {
            try {
                if (way == 0) return 0;
                if (way == 1) return 1;
                if (way == 2) break;
                if (way == 3) break;
                if (way == 4) continue;
                if (way == 5) throw new IllegalStateException();
                if (way == 6) throw new ArithmeticException();
                if (way == 7) throw new Error();
                if (way == 8) throw new LinkageError();
            } catch (IllegalStateException first) {
                round++;
            } catch (ArithmeticException second) {
                round++;
            } finally {
                note(() -> {});
            }
        }
        return -1;
    }

    static int nested(int way) throws Exception {
        try {
            try (AutoCloseable resource = () -> {}) {
                if (way == 0) return 0;
                if (way == 1) return 1;
            }
            try {
                if (way == 2 || way == 3) return 2;
                if (way == 4 || way == 5) return 4;
                if (way == 6 || way == 7) throw new IllegalStateException();
            } catch (IllegalStateException caught) {
                System.out.print("caught ");
            } finally {
                if (way % 2 == 1) return -1;
            }
        } finally {
            note(() -> {});
        }
        return 8;
    }

    public static void main(String[] args) throws Exception {
        for (int way = 0; way < 20; way++) {
            try {
                ways(way % 10);
            } catch (Error error) {
                System.out.print("error ");
            }
        }
        System.out.println();
        for (int way = 0; way < 20; way++) nested(way % 10);
        System.out.println();
    }
}
