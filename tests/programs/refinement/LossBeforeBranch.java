// expect: unknown
// flags: --engine horn
// output: LossBeforeBranch.java:11: `*` of two variables is only approximated
import org.sosy_lab.sv_benchmarks.Verifier;

/** The assert depends only on the later float, but the derivation leaves the real run at the product. */
public class LossBeforeBranch {
    public static void main(String[] args) {
        int x = Verifier.nondetShort();
        double d = Verifier.nondetDouble();
        int square = x * x;
        if (square != 50) return;
        double half = d / 2;
        assert half != 3;
    }
}
