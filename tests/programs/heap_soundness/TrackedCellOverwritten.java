// expect: safe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

/** A write through an alias reaches the tracked cell. */
public class TrackedCellOverwritten {
    public static void main(String[] args) {
        int length = Verifier.nondetInt();
        if (length < 1 || length > 1000) return;
        int[] cells = new int[length];
        int[] other = Verifier.nondetBoolean() ? cells : new int[length];
        cells[0] = 1;
        other[0] = 2;
        assert cells[0] > 0;
    }
}
