// expect: safe
// flags: --engine horn --invariants
// output: SummarySafe.clamp returns: (n <= 9 && result == n) || (n >= 10 && result == 9)
import org.sosy_lab.sv_benchmarks.Verifier;

/** A method is described by its arguments and its result. */
public class SummarySafe {
    static int clamp(int n) {
        return n <= 9 ? n : clamp(n - 1);
    }

    public static void main(String[] args) {
        assert clamp(Verifier.nondetInt()) <= 9;
    }
}
