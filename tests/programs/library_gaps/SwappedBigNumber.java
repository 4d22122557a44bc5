// expect: unknown
// output: the identity of big numbers
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicReference;

public class SwappedBigNumber {
    public static void main(String[] args) {
        AtomicReference<BigInteger> total = new AtomicReference<>(BigInteger.valueOf(3));
        assert !total.compareAndSet(BigInteger.valueOf(3), null);
    }
}
