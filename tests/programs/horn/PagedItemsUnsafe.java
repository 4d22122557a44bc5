// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

/** A quotient times its divisor, plus the remainder, is the dividend. */
public class PagedItemsUnsafe {
    public static void main(String[] args) {
        int pageSize = Verifier.nondetInt();
        Verifier.assume(pageSize >= 1 && pageSize <= 1000);
        while (Verifier.nondetBoolean()) {
            int item = Verifier.nondetInt();
            if (item < 0) continue;
            int first = item / pageSize * pageSize;
            assert first < item && item - first < pageSize;
        }
    }
}
