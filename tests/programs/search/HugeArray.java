// expect: unsafe
// output: 77
import org.sosy_lab.sv_benchmarks.Verifier;

public class HugeArray {
    public static void main(String[] args) {
        int size = Verifier.nondetInt();
        Verifier.assume(size > 0);
        long[] cells = new long[size];
        cells[size - 1] = 1;
        // Both sizes fail, but only one fits in a JVM's heap.
        assert size != 77 && size < 2_000_000_000;
    }
}
