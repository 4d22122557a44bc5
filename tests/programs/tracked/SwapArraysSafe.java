// expect: safe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class SwapArraysSafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        int[] a = new int[n], b = new int[n];
        for (int i = 0; i < n; i++) {
            a[i] = 1;
            b[i] = 2;
        }
        for (int i = 0; i < n; i++) {
            int t = a[i];
            a[i] = b[i];
            b[i] = t;
        }
        for (int i = 0; i < n; i++) assert a[i] == 2 && b[i] == 1;
    }
}
