// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A change takes a round to reach each next variable, so one round does not show all that changes. */
public class DelayedChange {
    public static void main(String[] args) {
        int first = 0;
        int second = 0;
        int third = 0;
        int rounds = Verifier.nondetInt();
        for (int i = 0; i < rounds; i++) {
            third = second;
            second = first;
            if (i == 400) first = 1;
        }
        assert third >= 0;
    }
}
