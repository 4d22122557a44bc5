// expect: unknown
// flags: --engine horn
// output: 2 checks: 1 unknown, 1 proved.
// output: LossAtProduct.java:13: `*` of two variables is only approximated
// output: Checks on line 12 of
// output: Proofs are linear
import org.sosy_lab.sv_benchmarks.Verifier;

public class LossAtProduct {
    public static void main(String[] args) {
        int x = Verifier.nondetShort();
        assert x < 40000;
        int square = x * x;
        assert square != 50;
    }
}
