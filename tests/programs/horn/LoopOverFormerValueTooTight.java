// expect: unsafe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** The loop's bound was once called x. */
public class LoopOverFormerValueTooTight {
    public static void main(String[] args) {
        int x = Verifier.nondetInt();
        Verifier.assume(x >= 5 && x <= 1000);
        int limit = x;
        x = 0;
        int i = 0;
        while (i < limit) i++;
        assert i + x <= 6;
    }
}
