// expect: unsafe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** A state variable takes a few values with gaps between them. */
public class ValueSetUnsafe {
    public static void main(String[] args) {
        int state = 10;
        while (Verifier.nondetBoolean()) state = state == 10 ? 20 : state == 20 ? 30 : 10;
        assert state != 30;
    }
}
