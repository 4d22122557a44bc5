// expect: unsafe
// flags: --engine symbolic
// inputs: 401
import org.sosy_lab.sv_benchmarks.Verifier;

/** The summary of a loop must let a String become null. */
public class LateNullBug {
    public static void main(String[] args) {
        String text = "a";
        int rounds = Verifier.nondetInt();
        for (int i = 0; i < rounds; i++) {
            if (i == 400) text = null;
        }
        assert text != null;
    }
}
