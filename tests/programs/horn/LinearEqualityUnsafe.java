// expect: unsafe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** Needs an equality among three variables, which also rules out overflow. */
public class LinearEqualityUnsafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        int hours = 0, minutes = 0, ticks = 0;
        while (ticks < n) {
            ticks++;
            if (++minutes == 3) {
                minutes = 1;
                hours++;
            }
        }
        assert ticks == 3 * hours + minutes;
    }
}
