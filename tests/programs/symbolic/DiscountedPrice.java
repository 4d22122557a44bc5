// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A discount and a fee each move the price one way, however they round. */
public class DiscountedPrice {
    public static void main(String[] args) {
        double price = Verifier.nondetDouble();
        double share = Verifier.nondetDouble();
        double fee = Verifier.nondetDouble();
        Verifier.assume(price >= 0 && price <= 1e9 && share >= 0 && share <= 1 && fee >= 0 && fee <= 100);
        assert price * share <= price + fee;
    }
}
