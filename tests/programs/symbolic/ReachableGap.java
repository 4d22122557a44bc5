// expect: unknown
// flags: --engine symbolic
// output: ReachableGap.java:9
import org.sosy_lab.sv_benchmarks.Verifier;

/** One input gets to a call without a model, so there is no proof. */
public class ReachableGap {
    public static void main(String[] args) {
        if (Verifier.nondetInt() * 3 == 1) new java.net.CookieManager();
    }
}
