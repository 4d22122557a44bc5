// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** The range of a Math function follows from that of its argument. */
public class MathRanges {
    public static void main(String[] args) {
        double angle = Verifier.nondetDouble();
        Verifier.assume(angle >= 0 && angle <= 0.7);
        assert Math.sin(angle) < Math.cos(angle);
    }
}
