// expect: unsafe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class InsertionSortUnsafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = Verifier.nondetInt();
        for (int i = 1; i < n; i++) {
            int x = a[i], j = i;
            for (; j > 1 && a[j - 1] > x; j--) a[j] = a[j - 1];
            a[j] = x;
        }
        for (int i = 1; i < n; i++) assert a[i - 1] <= a[i];
    }
}
