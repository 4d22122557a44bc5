// expect: unsafe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class PrefixSumsUnsafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        int[] a = new int[n];
        for (int i = 1; i < n; i++) {
            int step = Verifier.nondetInt();
            Verifier.assume(step >= -1 && step < 100 && a[i - 1] < 1000000);
            a[i] = a[i - 1] + step;
        }
        int p = Verifier.nondetInt(), q = Verifier.nondetInt();
        if (0 <= p && p < q && q < n) assert a[p] <= a[q];
    }
}
