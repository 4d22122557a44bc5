// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** Fifty branches in a row make 2^50 paths, which must be merged. */
public class ManyBranchesBug {
    public static void main(String[] args) {
        int hits = 0;
        int last = -1;
        for (int i = 0; i < 50; i++) {
            if (Verifier.nondetInt() == 1000 + i) {
                hits++;
                last = i;
            }
        }
        assert hits <= 47 && (hits == 0) == (last == -1);
    }
}
