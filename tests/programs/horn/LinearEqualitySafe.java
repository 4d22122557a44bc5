// expect: safe
// flags: --engine horn --invariants
// output: ticks == minutes + 3 * hours
import org.sosy_lab.sv_benchmarks.Verifier;

/** Needs an equality among three variables, which also rules out overflow. */
public class LinearEqualitySafe {
    public static void main(String[] args) {
        int n = Verifier.nondetInt();
        int hours = 0, minutes = 0, ticks = 0;
        while (ticks < n) {
            ticks++;
            if (++minutes == 3) {
                minutes = 0;
                hours++;
            }
        }
        assert ticks == 3 * hours + minutes;
    }
}
