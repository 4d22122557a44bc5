// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** What a loop writes is forgotten; its bounds are not. */
public class LoopOverArrayBug {
    public static void main(String[] args) {
        int[] cells = new int[Verifier.nondetChar() + 1];
        int low = 0;
        int high = cells.length - 1;
        while (low < high) {
            cells[low++] = Verifier.nondetInt();
            cells[high--] = low;
        }
        assert low + high == cells.length - 1;
        assert cells[cells.length / 2] != 15;
    }
}
