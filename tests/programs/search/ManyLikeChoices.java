// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class ManyLikeChoices {
    public static void main(String[] args) {
        int streak = 0;
        while (Verifier.nondetBoolean()) {
            streak = Verifier.nondetBoolean() ? streak + 1 : 0;
            assert streak < 1000;
        }
    }
}
