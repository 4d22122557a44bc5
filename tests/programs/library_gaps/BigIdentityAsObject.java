// expect: unknown
// output: the identity of big numbers
import java.math.BigInteger;

/** The JDK shares its small numbers, so this holds on a JVM. */
public class BigIdentityAsObject {
    static <T> boolean same(T left, T right) { return left == right; }

    public static void main(String[] args) {
        assert same(BigInteger.valueOf(7), BigInteger.valueOf(7));
    }
}
