// expect: unknown
// output: identity of big numbers
import java.math.BigInteger;

public class BigIdentity {
    public static void main(String[] args) {
        assert BigInteger.valueOf(1) != BigInteger.ONE;
    }
}
