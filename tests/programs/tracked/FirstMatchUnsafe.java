// expect: unsafe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class FirstMatchUnsafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = Verifier.nondetInt();
        int x = Verifier.nondetInt(), at = 0;
        while (at < n && a[at] != x) at++;
        for (int i = 0; i <= at && i < n; i++) assert a[i] != x;
    }
}
