// expect: unsafe
import org.sosy_lab.sv_benchmarks.Verifier;

public class LiftDoorUnsafe {
    static boolean open, moving;

    static void press(boolean up) {
        if (up) {
            if (!open) moving = !moving;
        } else {
            open = !open;
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 6; i++) press(Verifier.nondetBoolean());
        assert !(open && moving);
    }
}
