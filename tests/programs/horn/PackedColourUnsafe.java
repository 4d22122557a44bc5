// expect: unsafe
// flags: --engine horn
import org.sosy_lab.sv_benchmarks.Verifier;

/** Shifts and masks by constants undo each other. */
public class PackedColourUnsafe {
    public static void main(String[] args) {
        while (Verifier.nondetBoolean()) {
            int red = Verifier.nondetInt() & 0xff;
            int green = Verifier.nondetInt() & 0x1ff;
            int packed = red << 8 | green;
            assert packed >> 8 == red && (packed & 0xff) == green;
        }
    }
}
