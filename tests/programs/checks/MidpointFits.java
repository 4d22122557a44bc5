// expect: safe
// flags: --check overflow
import org.sosy_lab.sv_benchmarks.Verifier;

public class MidpointFits {
    public static void main(String[] args) {
        int low = Verifier.nondetInt();
        int high = Verifier.nondetInt();
        Verifier.assume(0 <= low && low <= high);
        int middle = low + (high - low) / 2;
    }
}
