// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** The range of a Math function follows from that of its argument. */
public class MathRangesBug {
    public static void main(String[] args) {
        double angle = Verifier.nondetDouble();
        Verifier.assume(angle >= 0 && angle <= 0.9);
        assert Math.sin(angle) < Math.cos(angle);
    }
}
