// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** An index that is masked by a length which is some power of two. */
public class MaskedRingSafe {
    public static void main(String[] args) {
        int bits = Verifier.nondetInt();
        Verifier.assume(bits >= 0 && bits <= 20);
        int[] table = new int[1 << bits];
        int hash = 0;
        while (Verifier.nondetBoolean()) {
            hash = hash * 31 + Verifier.nondetInt();
            table[(hash ^ hash >>> 16) & table.length - 1]++;
        }
    }
}
