// expect: unsafe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** The proof lists the results of a recursive function for its few arguments. */
public class FactorialUnsafe {
    static int factorial(int n) {
        return n <= 1 ? 1 : n * factorial(n - 1);
    }

    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        if (n < 0 || n > 12) return;
        assert factorial(n) != 24;
    }
}
