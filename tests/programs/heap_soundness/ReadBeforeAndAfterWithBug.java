// expect: unsafe
// flags: --engine horn --heap site
import org.sosy_lab.sv_benchmarks.Verifier;

/** A method that is called before and after a write must see that write. */
public class ReadBeforeAndAfterWithBug {
    static class Box {
        int value;
    }

    static int read(Box box, int depth) {
        return depth > 0 ? read(box, depth - 1) : box.value;
    }

    public static void main(String[] args) {
        Box box = new Box();
        while (Verifier.nondetBoolean()) box = new Box();
        assert read(box, 1) >= 0;
        box.value = -1;
        assert read(box, 1) >= 0;
    }
}
