// expect: safe
import java.util.Random;

/** The public methods of the JDK's class call one that the user overrides. */
public class AnonymousRandom {
    public static Random dice() {
        return new Random(1);
    }
}
