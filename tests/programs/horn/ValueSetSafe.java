// expect: safe
// flags: --engine horn --invariants
// output: state == 10 || state == 20 || state == 40
import org.sosy_lab.sv_benchmarks.Verifier;

/** A state variable takes a few values with gaps between them. */
public class ValueSetSafe {
    public static void main(String[] args) {
        int state = 10;
        while (Verifier.nondetBoolean()) state = state == 10 ? 20 : state == 20 ? 40 : 10;
        assert state != 30;
    }
}
