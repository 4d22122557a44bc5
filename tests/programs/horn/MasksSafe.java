// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** Masks and shifts by constants are exact. */
public class MasksSafe {
    public static void main(String[] args) {
        int word = Verifier.nondetInt();
        int high = word >> 8, low = word & 0xff;
        assert (high << 8) + low == word;
    }
}
