// expect: unsafe
// flags: --engine symbolic
// inputs: 401
import org.sosy_lab.sv_benchmarks.Verifier;

/** A zero written in a late round is a change, though fresh elements are zero too. */
public class LateZeroBug {
    public static void main(String[] args) {
        int[] cells = new int[8];
        cells[5] = 1;
        int rounds = Verifier.nondetInt();
        for (int i = 0; i < rounds; i++) {
            if (i == 400) cells[5] = 0;
        }
        assert cells[5] == 1;
    }
}
