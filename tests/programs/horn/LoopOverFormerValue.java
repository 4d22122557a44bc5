// expect: safe
// flags: --engine horn --invariants
// output: java:14: i >= 0 && i <= 1000
import org.sosy_lab.sv_benchmarks.Verifier;

/** The loop's bound was once called x. Its invariant must not say so. */
public class LoopOverFormerValue {
    public static void main(String[] args) {
        int x = Verifier.nondetInt();
        Verifier.assume(x >= 5 && x <= 1000);
        int limit = x;
        x = 0;
        int i = 0;
        while (i < limit) i++;
        assert i + x <= 1000;
    }
}
