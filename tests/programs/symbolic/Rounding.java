// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Adding one changes a float only while it is small. */
public class Rounding {
    public static void main(String[] args) {
        float x = Verifier.nondetFloat();
        if (x >= 0 && x < 16777216f) assert x + 1 > x;
    }
}
