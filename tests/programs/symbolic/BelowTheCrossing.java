// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** The two curves come within two doubles of each other. */
public class BelowTheCrossing {
    public static void main(String[] args) {
        double angle = Verifier.nondetDouble();
        Verifier.assume(angle >= 0 && angle < Math.PI / 4);
        assert Math.sin(angle) < Math.cos(angle);
    }
}
