// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A call without a model is no obstacle where no run gets. */
public class UnreachableGapBug {
    public static void main(String[] args) {
        int x = Verifier.nondetInt();
        if (x * 2 == 1) new java.net.CookieManager();
        assert x * 3 != 1;
    }
}
