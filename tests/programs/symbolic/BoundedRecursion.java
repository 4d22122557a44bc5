// expect: safe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Every path of the recursion ends. */
public class BoundedRecursion {
    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    public static void main(String[] args) {
        int a = Verifier.nondetInt();
        Verifier.assume(1 <= a && a <= 20);
        assert gcd(a, 12) <= a;
    }
}
