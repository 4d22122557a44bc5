// expect: safe
import org.sosy_lab.sv_benchmarks.Verifier;

public class BoxCache {
    public static void main(String[] args) {
        int value = Verifier.nondetInt();
        Verifier.assume(value >= -128 && value < 128);
        assert Integer.valueOf(value) == Integer.valueOf(value);
    }
}
