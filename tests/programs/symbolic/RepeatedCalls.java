// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Takes billions of calls, unless results are remembered. */
public class RepeatedCalls {
    static int ways(int steps) {
        return steps < 2 ? 1 : ways(steps - 1) + ways(steps - 2);
    }

    public static void main(String[] args) {
        int steps = Verifier.nondetInt();
        Verifier.assume(steps <= 45);
        assert ways(steps) > 0;
    }
}
