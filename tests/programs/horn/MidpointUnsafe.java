// expect: unsafe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** The midpoint lies between the bounds only if its sum cannot wrap around. */
public class MidpointUnsafe {
    public static void main(String[] args) {
        int low = Verifier.nondetInt(), high = Verifier.nondetInt();
        if (low < 0 || low > high) return;
        int middle = (low + high) >> 1;
        assert low <= middle && middle <= high;
    }
}
