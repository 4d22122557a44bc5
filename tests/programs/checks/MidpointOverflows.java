// expect: unsafe
// flags: --check overflow
// no-replay: a JVM wraps around silently
import org.sosy_lab.sv_benchmarks.Verifier;

public class MidpointOverflows {
    public static void main(String[] args) {
        int low = Verifier.nondetInt();
        int high = Verifier.nondetInt();
        Verifier.assume(0 <= low && low <= high);
        int middle = (low + high) / 2;
    }
}
