// expect: unsafe
// flags: --engine symbolic
// inputs: 777
import org.sosy_lab.sv_benchmarks.Verifier;

/** Storing -0.0 into a fresh array is a change. */
public class StoredNegativeZeroBug {
    public static void main(String[] args) {
        int index = Verifier.nondetInt();
        Verifier.assume(0 <= index && index < 999);
        double[] cells = new double[999];
        cells[index] = -0.0;
        assert 1 / cells[777] > 0;
    }
}
