// expect: safe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class PartitionSafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        Verifier.assume(n > 0 && n < 1000000);
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = Verifier.nondetInt();
        int pivot = Verifier.nondetInt(), split = 0;
        for (int i = 0; i < n; i++) {
            if (a[i] < pivot) {
                int t = a[i];
                a[i] = a[split];
                a[split++] = t;
            }
        }
        for (int i = 0; i < n; i++) assert i < split ? a[i] < pivot : a[i] >= pivot;
    }
}
