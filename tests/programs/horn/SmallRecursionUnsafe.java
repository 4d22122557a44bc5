// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A recursion over a small domain, asked again and again. */
public class SmallRecursionUnsafe {
    static int choose(int n, int k) { return k == 0 || k == n ? 1 : choose(n - 1, k - 1) + choose(n - 1, k); }

    public static void main(String[] args) {
        while (Verifier.nondetBoolean()) {
            int n = Verifier.nondetInt();
            int k = Verifier.nondetInt();
            if (0 <= k && k <= n && n <= 8) assert choose(n, k) <= 69;
        }
    }
}
