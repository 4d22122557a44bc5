// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Masks and shifts are exact. */
public class BitTricksBug {
    public static void main(String[] args) {
        int x = Verifier.nondetInt();
        int sign = x >> 31;
        int magnitude = (x ^ sign) - sign;
        assert magnitude >= 0;
        assert (x & -x) == (x & ~(x - 1));
        assert (byte) x == x << 24 >> 24;
    }
}
