// expect: unsafe
// flags: --engine symbolic
// inputs: false, 1
import org.sosy_lab.sv_benchmarks.Verifier;

/** Arrays of different lengths meet in one variable. */
public class MergedArraysBug {
    public static void main(String[] args) {
        int[] cells = Verifier.nondetBoolean() ? new int[3] : new int[500];
        int index = Verifier.nondetInt();
        Verifier.assume(0 <= index && index < cells.length);
        cells[1] = 4;
        cells[index] = 9;
        assert cells[1] == 4 || cells.length == 3;
    }
}
