// expect: unknown
// output: the identity of big numbers
import java.math.BigInteger;

/** The JDK shares its small numbers, so this holds on a JVM. */
public class HashesOfSharedNumber {
    public static void main(String[] args) {
        assert System.identityHashCode(BigInteger.valueOf(7)) == System.identityHashCode(BigInteger.valueOf(7));
    }
}
