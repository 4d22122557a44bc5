// expect: safe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** A product is exact where one factor has few values. */
public class BoundedFactorSafe {
    public static void main(String[] args) {
        int price = Verifier.nondetShort(), count = Verifier.nondetByte();
        if (count < 0 || count > 5) return;
        assert price * count != 65537;
    }
}
