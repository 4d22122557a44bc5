// expect: unsafe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** A method is described by its arguments and its result. */
public class SummaryUnsafe {
    static int clamp(int n) {
        return n <= 10 ? n : clamp(n - 1);
    }

    public static void main(String[] args) {
        assert clamp(Verifier.nondetInt()) <= 9;
    }
}
