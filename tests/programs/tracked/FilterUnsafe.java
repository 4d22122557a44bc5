// expect: unsafe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class FilterUnsafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = Verifier.nondetInt();
        int[] b = new int[n];
        int count = 0;
        for (int i = 0; i < n; i++) if (a[i] >= 7) b[count++] = a[i];
        for (int i = 0; i < count; i++) assert b[i] > 7;
    }
}
