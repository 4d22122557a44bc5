// expect: safe
// flags: --engine horn --heap site
import org.sosy_lab.sv_benchmarks.Verifier;

/** A field with one store keeps its default in the objects that skip it. */
public class FieldLeftAtDefault {
    static class Box {
        int value;
    }

    static Box make(int depth) {
        if (depth > 0) return make(depth - 1);
        if (Verifier.nondetBoolean()) return new Box();
        Box box = new Box();
        box.value = 3;
        return box;
    }

    public static void main(String[] args) {
        while (Verifier.nondetBoolean()) assert make(1).value <= 3;
    }
}
