// expect: unknown
// output: Random of your own
import java.util.Random;

/** The public methods of the JDK's class call one that the user overrides. */
public class AnonymousRandomWithBug {
    public static Random dice() {
        return new Random(1) {
            protected int next(int bits) { return 1 / (bits - 32); }
        };
    }
}
