// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A loop that never ends must not hide what lies beside it. */
public class EndlessNeighbourBug {
    public static void main(String[] args) {
        int x = Verifier.nondetInt();
        if (x > 0) {
            for (long ticks = 0; ; ticks++) System.out.println(ticks);
        }
        while (Verifier.nondetBoolean() && x < -5) x += 3;
        assert x != 1 && x != -4;
    }
}
