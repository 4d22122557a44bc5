// expect: safe
// flags: --engine search
import org.sosy_lab.sv_benchmarks.Verifier;

public class LiftDoorSafe {
    static boolean open, moving;

    static void press(boolean up) {
        if (up) {
            if (!open) moving = !moving;
        } else if (!moving) {
            open = !open;
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 6; i++) press(Verifier.nondetBoolean());
        assert !(open && moving);
    }
}
