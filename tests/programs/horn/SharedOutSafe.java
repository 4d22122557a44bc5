// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** A division by a variable, in a loop without a bound. */
public class SharedOutSafe {
    public static void main(String[] args) {
        int pot = Verifier.nondetInt();
        Verifier.assume(pot >= 0);
        while (Verifier.nondetBoolean()) {
            int players = Verifier.nondetInt();
            if (players < 1 || players == 0) continue;
            int share = pot / players;
            assert share >= 0 && share <= pot && pot % players < players;
            pot -= share;
        }
    }
}
