// expect: unsafe
// flags: --engine symbolic
import org.sosy_lab.sv_benchmarks.Verifier;

/** A field that changes only in a late round must be in the summary too. */
public class LateChangeBug {
    static int stage;
    int alarms;

    public static void main(String[] args) {
        LateChangeBug watched = new LateChangeBug();
        for (int round = 0; Verifier.nondetBoolean(); round++) {
            if (stage == 1) watched.alarms = 1;
            if (round == 100) stage = 1;
        }
        assert watched.alarms == 0;
    }
}
