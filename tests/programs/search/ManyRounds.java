// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class ManyRounds {
    public static void main(String[] args) {
        int pending = 0;
        int flushed = 0;
        int total = Verifier.nondetInt();
        for (int i = 0; i < total; i++) {
            if (++pending == 100_000) {
                flushed += pending;
                pending = 1;
            }
        }
        assert total < 0 || flushed + pending == total;
    }
}
