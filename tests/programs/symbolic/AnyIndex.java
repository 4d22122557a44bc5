// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Neither the length of the array nor the indices have a bound. */
public class AnyIndex {
    public static void main(String[] args) {
        int length = Verifier.nondetInt();
        int i = Verifier.nondetInt();
        int j = Verifier.nondetInt();
        Verifier.assume(0 <= i && i < length && 0 <= j && j < length);
        long[] cells = new long[length];
        cells[0] = 3;
        cells[i] = 5;
        cells[j] += 7;
        assert cells[i] == 5 || i == j;
    }
}
