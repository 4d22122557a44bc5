// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** The two zeros compare equal, yet a loop that swaps them changes the variable. */
public class LateNegativeZero {
    public static void main(String[] args) {
        double zero = 0.0;
        int rounds = Verifier.nondetInt();
        for (int i = 0; i < rounds; i++) {
            if (i == 400) zero = -zero;
        }
        assert zero == 0;
    }
}
