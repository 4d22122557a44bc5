// expect: safe
// flags: --engine horn --heap tracked
import org.sosy_lab.sv_benchmarks.Verifier;

public class LatestBoxSafe {
    static class Box {
        int value;
    }

    static void set(Box box, int value, int depth) {
        if (depth <= 0) box.value = value;
        else set(box, value, depth - 1);
    }

    public static void main(String[] args) {
        Box box = new Box();
        int expected = 0;
        while (Verifier.nondetBoolean()) {
            if (Verifier.nondetBoolean()) {
                box = new Box();
                expected = 0;
            }
            expected = Verifier.nondetInt();
            set(box, expected, Verifier.nondetInt());
        }
        assert box.value == expected;
    }
}
