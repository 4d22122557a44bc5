// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** Floats keep their range, and NaN is not forgotten. */
public class FloatRangeSafe {
    public static void main(String[] args) {
        double share = Verifier.nondetDouble();
        if (!(share >= 0 && share <= 1)) return;
        double percent = share * 100;
        assert percent >= 0 && percent <= 100;
    }
}
