// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class SieveUnsafe {
    public static void main(String[] args) {
        boolean[] composite = new boolean[20_000];
        int primes = 0;
        for (int n = 2; n < composite.length; n++) {
            if (composite[n]) continue;
            primes++;
            for (int multiple = 3 * n; multiple < composite.length; multiple += n) composite[multiple] = true;
        }
        assert primes == 2262;
    }
}
