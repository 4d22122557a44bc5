// expect: safe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class MinimumSafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = Verifier.nondetInt();
        int least = 0;
        for (int i = 1; i < n; i++) if (a[i] < a[least]) least = i;
        for (int i = 0; i < n; i++) assert a[least] <= a[i];
    }
}
